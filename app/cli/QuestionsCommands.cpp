#include "app/cli/Command.h"
#include "app/cli/QuestionsSession.h"
#include "app/cli/QuestionsWorkshopCommands.h"
#include "app/cli/WorldCommand.h"
#include "models/questions/diagram/TreeKey.h"
#include "models/questions/files/TreeExport.h"
#include "models/questions/tree/CheckUp.h"

namespace parlor {

namespace {

void playQuestions(const Arguments& arguments, Console& console) {
    RoundRules rules;
    rules.isForgiving = arguments.isSet("forgiving");
    rules.turnLimit = static_cast<int>(arguments.number("turns", 1, RoundRules::maxTurns));
    if (arguments.isSet("turns") && !rules.isForgiving)
        throw UsageError{"--turns needs --forgiving: a classic round has no limit."};
    const QString path = arguments.operands().value(0, "questions.txt");
    QuestionsSession(console, path, rules, arguments.isSet("read-only")).run();
}

/// Nodes are named by their place in the file, which is the same in each of its forms.
QString nodeNumber(int place) {
    return QString::number(place + 1);
}

QString describeFindings(const QuestionTree& tree) {
    const CheckUp found = CheckUp::of(tree);
    QString text;
    for (auto twin = found.repeatedAnswers.begin(); twin != found.repeatedAnswers.end();) {
        const QString& answer = tree[twin->node].text;
        QStringList places;
        for (const auto end = twin + twin->number; twin != end; ++twin)
            places.append(nodeNumber(twin->place));
        text += QStringLiteral("repeated answer: %1 (nodes %2)\n").arg(answer, places.join(", "));
    }
    for (const Finding& again : found.repeatedQuestions) {
        text += QStringLiteral("repeated question: %1 (node %2, below node %3)\n")
                    .arg(tree[again.node].text, nodeNumber(again.place), nodeNumber(again.number));
    }
    for (const Finding& deep : found.deepAnswers) {
        text += QStringLiteral("deep answer: %1 (node %2, after %3 questions)\n")
                    .arg(tree[deep.node].text, nodeNumber(deep.place), QString::number(deep.number));
    }
    return text;
}

void checkTree(const Arguments& arguments, Console& console) {
    TreeFile file(arguments.operand(0));
    if (const std::optional<QuestionTree> tree = readTree(file, console)) {
        console.print("answers: " + QString::number(tree->answerCount()));
        console.print("questions: " + QString::number(tree->answerCount() - 1));
        console.print("depth: " + QString::number(tree->depth()));
        console.write(describeFindings(*tree).toUtf8());
    }
}

void convertTree(const Arguments& arguments, Console& console) {
    const std::array<QByteArray (*)(const QuestionTree&), 5> writers{TreeFormat::write, treeAsDot, treeAsOutline,
                                                                     treeAsJson, treeAsKey};
    const auto write = writers.at(arguments.choice("to", {"tree", "dot", "outline", "json", "key"}));
    TreeFile file(arguments.operand(0));
    std::optional<QuestionTree> tree = readTree(file, console);
    if (!tree)
        return;
    if (arguments.isSet("swap"))
        tree->swapAllSides();
    console.write(write(*tree));
}

void repairTree(const Arguments& arguments, Console& console) {
    const Result<RepairedTree> repaired = TreeFile(arguments.operand(0)).repair();
    if (!repaired)
        return console.complain(repaired.error());
    if (!repaired->parsed.notice.isEmpty())
        console.note(repaired->parsed.notice);
    for (const QString& change : repaired->changes)
        console.note(QDir::toNativeSeparators(arguments.operand(0)) + ": " + change);
    console.write(TreeFormat::write(repaired->parsed.tree));
}

} // namespace

CommandGroup questionsCommands() {
    return {"questions",
            {{"play",
              "[FILE]",
              "Plays 20 Questions, and saves what it learns to FILE (questions.txt).",
              {{"read-only", "Saves nothing and remembers nothing."},
               {"forgiving", "Copes with wrong replies, and takes py (probably), pn (probably not) and ? as well."},
               {"turns", "With --forgiving, gives up after N questions and guesses (40).", "N", "40"}},
              playQuestions},
             worldCommand(),
             buildTreeCommand(),
             mergeTreesCommand(),
             {"check", "FILE", "Counts a tree, and lists repeats and answers that lie too deep.", {}, checkTree},
             {"convert",
              "FILE",
              "Prints a tree in the written form.\nFILE may also be JSON, YAML, XML, an outline or bare lines.",
              {{"to", "What to print: tree (the default), dot, outline, json or key.", "FORM", "tree"},
               {"swap", "Exchanges every question's yes and no sides."}},
              convertTree},
             {"repair",
              "FILE",
              "Prints the whole tree that is nearest to a broken file.\nEach change is named on standard error.",
              {},
              repairTree}}};
}

} // namespace parlor
