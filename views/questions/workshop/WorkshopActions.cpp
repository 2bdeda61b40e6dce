#include "views/questions/workshop/WorkshopActions.h"

#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/questions/TreeFileActions.h"
#include "views/questions/workshop/CompareDialog.h"
#include "views/questions/workshop/MergeDialog.h"
#include "views/questions/workshop/TableDialog.h"
#include "views/questions/workshop/WorldTreeDialog.h"

#include <QPointer>

namespace parlor {

WorkshopActions::WorkshopActions(TreeDocument& document, TreeFileActions& files, QWidget* page)
    : QObject(page),
      m_document(document),
      m_files(files),
      m_page(page),
      m_actions{makeAction("mergeFiles", tr("Merge files…"), {}, this),
                makeAction("compareWithFile", tr("Compare with a file…"), {}, this)} {
    for (QAction* action : std::as_const(m_actions)) {
        connect(action, &QAction::triggered, &document.editor(), &TreeEditor::collectTypedText);
        connect(action, &QAction::triggered, this, &WorkshopActions::used);
        // During a long read, the open tree is about to be another.
        connect(&document.reader(), &BackgroundJob::runningChanged, action, &QAction::setDisabled);
        action->setDisabled(document.reader().isRunning());
    }
    connect(m_actions.first(), &QAction::triggered, this, [this] {
        chooseFilesToOpen(m_page, tr("Merge files"), TreeFileActions::readableFilter(),
                          [this](const QStringList& paths) { merge(paths); });
    });
    connect(m_actions.last(), &QAction::triggered, this, [this] {
        chooseFileToOpen(m_page, tr("Compare two trees"), TreeFileActions::readableFilter(),
                         [this](const QString& path) { compare(path); });
    });
    connect(&files, &TreeFileActions::tableWanted, this, &WorkshopActions::showTable);
    connect(&files, &TreeFileActions::worldWanted, this, &WorkshopActions::showWorld);
}

QString WorkshopActions::help() {
    return tr(
        "File > New tree… can build a tree from the World, such as 30 animals in German, or from a table in which "
        "a row is a thing and a column a question. You can also open or drop a table's file, or paste cells from "
        "a spreadsheet.\n\n"
        "File > Merge files… gathers what others have taught their copies of a tree, as one step that can be "
        "undone. File > Compare with a file… marks what another tree adds, removes or words differently.");
}

TableDialog* WorkshopActions::showTable() {
    auto* dialog = new TableDialog(m_page);
    connect(dialog, &TableDialog::treeWanted, this, [this, dialog](const QuestionTree& tree) { take(tree, dialog); });
    dialog->open();
    return dialog;
}

void WorkshopActions::showWorld() {
    auto* dialog = new WorldTreeDialog(m_page);
    connect(dialog, &WorldTreeDialog::treeWanted, this,
            [this, dialog](const QuestionTree& tree) { take(tree, dialog); });
    dialog->open();
}

void WorkshopActions::take(const QuestionTree& tree, QDialog* from) {
    m_files.whenSafe([this, tree, dialog = QPointer(from)] {
        if (!dialog)
            return;
        dialog->accept();
        m_document.openBuilt(tree);
    });
}

void WorkshopActions::merge(const QStringList& paths) {
    auto* dialog = new MergeDialog(m_document.tree(), paths, m_page);
    // The merge is of the tree as it was.
    connect(&m_document.editor(), &TreeEditor::wasReset, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const MergeModel& outcome = dialog->merge();
        const Status replaced =
            m_document.editor().replace(m_document.tree().root(), outcome.merged()->tree,
                                        tr("Merge %Ln file(s)", nullptr, outcome.rowCount() - outcome.refusedFiles()));
        if (replaced)
            emit noticed(tr("The tree has %Ln new answer(s).", nullptr, outcome.addedAnswers()));
        else
            emit failed(replaced.error());
    });
    dialog->open();
}

void WorkshopActions::compare(const QString& path) {
    auto* dialog = new CompareDialog(m_document.tree(), m_document.name(), path, m_page);
    connect(dialog, &CompareDialog::failed, this, &WorkshopActions::failed);
    dialog->open();
}

} // namespace parlor
