#include "views/questions/editor/NodeActions.h"

#include "models/questions/document/NowOrLater.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/questions/TreeFileActions.h"
#include "views/questions/editor/LessonDialog.h"
#include "views/questions/editor/MoveDialog.h"
#include "views/questions/editor/QuestionTreeView.h"
#include "views/questions/editor/QuickEntryDialog.h"
#include "views/questions/tidy/TidyDialogs.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace parlor {

NodeActions::NodeActions(TreeDocument& document, QuestionTreeView& outline, QObject* parent)
    : QObject(parent), m_document(document), m_outline(outline), m_view(&outline) {
    addEditActions();
    addViewActions();
    addTreeActions();
    connect(&outline, &QuestionTreeView::currentNodeChanged, this, &NodeActions::followView);
    connect(&outline, &QuestionTreeView::editWanted, m_editText, &QAction::trigger);
    connect(&outline.treeModel(), &QuestionTreeModel::markChanged, this, &NodeActions::followView);
    connect(&outline.treeModel(), &QuestionTreeModel::dropped, this, &NodeActions::askToMove);
    followView();
}

void NodeActions::setView(QuestionTreeView& view) {
    m_view = &view;
    followView();
}

QList<QAction*> NodeActions::editMenu() const {
    return {m_editText, m_quickEntry, m_split, m_insertAbove, m_rearrange->menuAction(), m_remove, nullptr,
            m_cut,      m_copy,       m_paste, m_graft};
}

QString NodeActions::helpText() {
    return "\n\n" + tr("**Building.** Ctrl+K types a branch without the mouse: a line that ends in “?” is a question, "
                       "and its yes side comes next. To move a branch, drag it, or press Ctrl+J on it and on its new "
                       "place; you are asked for the question that joins it there. Edit > Swap every yes and no mends "
                       "a file that lists the no side first. A text can have up to 10,000 characters.\n\n"
                       "**Tidying.** The buttons below the check-up mend one finding, or all of its kind, after "
                       "listing every answer that would go. Ctrl+B puts a branch's questions in a better order, as "
                       "far as its answers' replies are known. Ctrl+H finds and replaces. Each is one step to undo.");
}

QAction* NodeActions::add(const QString& name, const QString& text, const QKeySequence& keys,
                          const std::function<void(NodeId)>& run) {
    QAction* action = makeAction(name, text, keys, this);
    connect(action, &QAction::triggered, this, [this, run] {
        m_document.editor().collectTypedText();
        m_view->setFocus();
        run(m_outline.currentNode());
    });
    return action;
}

void NodeActions::addEditActions() {
    TreeEditor* editor = &m_document.editor();
    const auto insert = [this](NodeId id) { askForLesson(id); };
    m_editText = add("editText", tr("&Edit text"), Qt::Key_F2, [this](NodeId id) { edit(id); });
    m_quickEntry =
        add("quickEntry", tr("T&ype a branch…"), Qt::CTRL | Qt::Key_K, [this](NodeId id) { typeBranch(id); });
    m_rebuild = add("rebuild", tr("Re&build shallower…"), Qt::CTRL | Qt::Key_B, [this](NodeId id) { rebuild(id); });
    m_split = add("split", tr("&Split answer…"), Qt::CTRL | Qt::Key_D, insert);
    m_split->setIconText(tr("Split…"));
    m_insertAbove = add("insertAbove", tr("&Insert question above…"), Qt::CTRL | Qt::Key_I, insert);
    m_insertAbove->setIconText(tr("Insert…"));
    m_swapSides =
        add("swapSides", tr("S&wap yes and no"), Qt::CTRL | Qt::Key_T, [editor](NodeId id) { editor->swapSides(id); });
    m_exchange = add("exchange", {}, Qt::CTRL | Qt::Key_E,
                     [this, editor](NodeId id) { markOr(id, [&](NodeId marked) { editor->exchange(marked, id); }); });
    m_move = add("move", {}, Qt::CTRL | Qt::Key_J,
                 [this](NodeId id) { markOr(id, [&](NodeId marked) { askToMove(marked, id); }); });
    m_remove = add("deleteNode", tr("&Delete"), QKeySequence::Delete, [editor](NodeId id) { editor->remove(id); });
#ifdef Q_OS_MACOS // where most keyboards have only this key to delete with
    m_remove->setShortcuts({Qt::Key_Backspace, QKeySequence::Delete});
#endif
    m_remove->setToolTip(tr("Deletes this with its question; the other side takes the question's place"));
    m_cut = add("cut", tr("Cu&t"), QKeySequence::Cut, [this](NodeId id) {
        copy(id);
        m_document.editor().remove(id);
    });
    m_copy = add("copy", tr("&Copy"), QKeySequence::Copy, [this](NodeId id) { copy(id); });
    m_paste = add("paste", tr("&Paste over"), QKeySequence::Paste,
                  [this](NodeId id) { m_document.paste(id, QGuiApplication::clipboard()->text()); });
    m_graft = add("graft", tr("&Graft a file here…"), Qt::CTRL | Qt::Key_G, [this](NodeId id) { graft(id); });
}

void NodeActions::addViewActions() {
    m_zoomIn =
        add("zoomIn", tr("Show &only this branch"), Qt::ALT | Qt::Key_Right, [this](NodeId id) { m_view->zoomIn(id); });
    m_zoomOut =
        add("zoomOut", tr("Show &higher levels"), Qt::ALT | Qt::Key_Left, [this](NodeId) { m_view->zoomOut(); });
    m_zoomOut->setIconText(tr("↑ Higher"));
    m_viewActions = {
        add("expandBelow", tr("&Expand all below"), Qt::SHIFT | Qt::Key_Right,
            [this](NodeId id) { m_view->expandBelow(id); }),
        add("collapseBelow", tr("&Collapse all below"), Qt::SHIFT | Qt::Key_Left,
            [this](NodeId id) { m_view->collapseBelow(id); }),
        m_zoomIn,
        m_zoomOut,
        add("goToTop", tr("&Go to the top"), Qt::ALT | Qt::Key_Home,
            [this](NodeId) { m_outline.reveal(m_document.tree().root()); }),
    };
}

void NodeActions::addTreeActions() {
#ifdef Q_OS_MACOS // where Command+H hides the program
    const QKeySequence replaceKeys = Qt::CTRL | Qt::ALT | Qt::Key_F;
#else
    const QKeySequence replaceKeys = Qt::CTRL | Qt::Key_H;
#endif
    m_treeActions = {
        add("replace", tr("Find and rep&lace…"), replaceKeys,
            [this](NodeId) { TidyDialogs(m_document.editor(), *m_view).replace(); }),
        add("swapAllSides", tr("Swap e&very yes and no"), {}, [this](NodeId) { m_document.editor().swapAllSides(); }),
    };
    m_rearrange = new QMenu(tr("Re&arrange"), &m_outline);
    m_rearrange->addActions({m_swapSides, m_move, m_exchange, m_rebuild});
}

void NodeActions::followView() {
    const TreeEditor& editor = m_document.editor();
    const NodeId id = m_outline.currentNode();
    const NodeId marked = m_outline.treeModel().markedNode();
    const bool isQuestion = editor.tree()[id].isQuestion();
    const bool isRoot = id == editor.tree().root();
    m_split->setEnabled(!isQuestion);
    m_swapSides->setEnabled(isQuestion);
    m_rebuild->setEnabled(isQuestion);
    m_remove->setEnabled(!isRoot);
    m_cut->setEnabled(!isRoot);
    m_move->setText(marked == noNode ? tr("Mark to &move") : tr("&Move the marked node here…"));
    m_move->setEnabled(marked == noNode ? !isRoot : editor.canMove(marked, id));
    m_exchange->setText(marked == noNode ? tr("Mark to e&xchange") : tr("E&xchange with the marked node"));
    m_exchange->setEnabled(marked == noNode ? !isRoot : editor.canExchange(marked, id));
    m_zoomIn->setEnabled(isQuestion);
    m_zoomOut->setEnabled(m_view->topQuestion() != noNode);
}

void NodeActions::edit(NodeId id) {
    const QString text = m_document.tree()[id].text;
    if (text.size() <= QuestionTree::maxTypedLength) {
        m_view->editText(id);
        return;
    }
    const auto shorten = [this, id, text] {
        const int halfALetter = text.at(QuestionTree::maxTypedLength).isLowSurrogate() ? 1 : 0;
        m_document.editor().setText(id, text.first(QuestionTree::maxTypedLength - halfALetter));
    };
    QMessageBox* box =
        askToChoose(m_view, tr("This text is too long to edit."),
                    tr("It has %1 characters, and the limit is %2. Undo brings back what is cut off.")
                        .arg(QLocale().toString(text.size()), QLocale().toString(QuestionTree::maxTypedLength)),
                    {{"shorten", tr("Cut off the rest"), QMessageBox::DestructiveRole, shorten}});
    connect(&m_document.editor(), &TreeEditor::aboutToReset, box, &QDialog::reject);
}

void NodeActions::open(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_document.editor(), &TreeEditor::aboutToReset, dialog, &QDialog::reject);
    dialog->open();
}

void NodeActions::askForLesson(NodeId id) {
    auto* dialog = new LessonDialog(m_document.tree()[id], m_view);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, id] { m_document.editor().insertQuestion(id, dialog->lesson()); });
    open(dialog);
}

void NodeActions::typeBranch(NodeId id) {
    auto* dialog = new QuickEntryDialog(m_document.editor(), id, m_view);
    connect(dialog, &QuickEntryDialog::placeChanged, &m_outline, &QuestionTreeView::reveal);
    m_outline.reveal(dialog->place());
    open(dialog);
}

void NodeActions::rebuild(NodeId id) {
    connect(TidyDialogs(m_document.editor(), *m_view).rebuild(id), &QDialog::accepted, this, [this, id] {
        if (!m_document.editor().holds(id))
            m_view->expandBelow(m_outline.currentNode());
    });
}

void NodeActions::askToMove(NodeId id, NodeId place) {
    open(new MoveDialog(m_document.editor(), id, place, m_view));
}

void NodeActions::markOr(NodeId id, const std::function<void(NodeId)>& run) {
    QuestionTreeModel& model = m_outline.treeModel();
    if (model.markedNode() == noNode)
        model.mark(id);
    else
        run(model.markedNode());
}

void NodeActions::copy(NodeId id) {
    runNowOrLater(
        m_copier, m_document.tree()[id].answers <= quickAnswers,
        [tree = m_document.tree(), id](JobControl&) { return QString::fromUtf8(TreeFormat::write(tree, id)); },
        [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
}

void NodeActions::graft(NodeId id) {
    // A file that is still being opened would leave `id` without its tree.
    m_document.reader().cancel();
    chooseFileToOpen(m_view, tr("Graft a tree"), TreeFileActions::readableFilter(),
                     [this, id](const QString& path) { m_document.graft(id, path); });
}

} // namespace parlor
