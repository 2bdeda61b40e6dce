#include "app/cli/QuestionsWorkshopCommands.h"

#include "app/cli/QuestionsSession.h"
#include "models/questions/workshop/gather/TreeMerge.h"
#include "models/questions/workshop/table/TableTree.h"

#include <QDir>

namespace parlor {

namespace {

void buildFromTable(const Arguments& arguments, Console& console) {
    JobControl control;
    const Result<Sheet> sheet = Sheet::readFile(arguments.operand(0), control);
    if (!sheet) {
        console.complain(sheet.error());
        return;
    }
    const TableTree table = TableTree::of(*sheet, {}, control);
    const QString prefix = QDir::toNativeSeparators(arguments.operand(0)) + ": ";
    for (const TableRemark& remark : table.remarks) {
        if (remark.kind == TableRemark::Kind::Fault)
            console.complain(prefix + remark.text);
        else
            console.note(prefix + remark.text);
    }
    if (table.built)
        console.write(TreeFormat::write(table.built->tree));
}

void mergeTrees(const Arguments& arguments, Console& console) {
    const JobControl control;
    TreeMerge merge;
    QStringList prefixes;
    for (const QString& path : arguments.operands()) {
        const QString prefix = QDir::toNativeSeparators(path) + ": ";
        TreeFile file(path);
        const std::optional<QuestionTree> tree = readTree(file, console);
        if (!tree)
            continue;
        if (const Status added = merge.add(*tree, control))
            prefixes.append(prefix);
        else
            console.complain(prefix + added.error());
    }
    if (prefixes.isEmpty())
        return;
    const MergedTree merged = merge.finish();
    console.write(TreeFormat::write(merged.tree));
    for (int source = 1; source < prefixes.size(); ++source) {
        const MergedTree::Share& share = merged.shares[source];
        console.note(prefixes[source] + "new answers: " + QString::number(share.added.size()));
        for (const QString& answer : share.leftOut)
            console.complain(prefixes[source] + "cannot place without a question: " + answer);
    }
}

} // namespace

Command buildTreeCommand() {
    return {"build",
            "TABLE",
            "Prints the tree built from a table, in which a row is a thing and a column a question.",
            {},
            buildFromTable};
}

Command mergeTreesCommand() {
    return {"merge",
            "FILE FILE...",
            "Prints the first tree with what the others add to it, and names the answers that it cannot place.",
            {},
            mergeTrees};
}

} // namespace parlor
