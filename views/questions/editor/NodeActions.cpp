#include "views/questions/editor/NodeActions.h"

#include "models/questions/document/NowOrLater.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/questions/TreeFileActions.h"
#include "views/questions/editor/LessonDialog.h"
#include "views/questions/editor/QuestionTreeView.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace parlor {

NodeActions::NodeActions(TreeDocument& document, QuestionTreeView& view, QObject* parent)
    : QObject(parent), m_document(document), m_view(view) {
    addEditActions();
    addViewActions();
    connect(&view, &QuestionTreeView::currentNodeChanged, this, &NodeActions::followView);
    connect(&view, &QuestionTreeView::heldNodeChanged, this, &NodeActions::followView);
    followView();
}

QList<QAction*> NodeActions::editMenu() const {
    return {m_editText, m_split, m_insertAbove, m_swapSides, m_exchange, m_remove,
            nullptr,    m_cut,   m_copy,        m_paste,     m_graft};
}

QAction* NodeActions::add(const QString& name, const QString& text, const QKeySequence& keys,
                          const std::function<void(NodeId)>& run) {
    QAction* action = makeAction(name, text, keys, this);
    connect(action, &QAction::triggered, this, [this, run] {
        m_document.editor().collectTypedText();
        m_view.setFocus();
        run(m_view.currentNode());
    });
    return action;
}

void NodeActions::addEditActions() {
    TreeEditor* editor = &m_document.editor();
    const auto insert = [this](NodeId id) { askForLesson(id); };
    m_editText = add("editText", tr("&Edit text"), Qt::Key_F2, [this](NodeId) { m_view.edit(m_view.currentIndex()); });
    m_split = add("split", tr("&Split answer…"), Qt::CTRL | Qt::Key_D, insert);
    m_split->setIconText(tr("Split…"));
    m_insertAbove = add("insertAbove", tr("&Insert question above…"), Qt::CTRL | Qt::Key_I, insert);
    m_insertAbove->setIconText(tr("Insert…"));
    m_swapSides =
        add("swapSides", tr("S&wap yes and no"), Qt::CTRL | Qt::Key_T, [editor](NodeId id) { editor->swapSides(id); });
    m_exchange = add("exchange", {}, Qt::CTRL | Qt::Key_E, [this](NodeId id) { exchange(id); });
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
        add("zoomIn", tr("Show &only this branch"), Qt::ALT | Qt::Key_Right, [this](NodeId id) { m_view.zoomIn(id); });
    m_zoomOut = add("zoomOut", tr("Show &higher levels"), Qt::ALT | Qt::Key_Left, [this](NodeId) { m_view.zoomOut(); });
    m_zoomOut->setIconText(tr("↑ Higher"));
    m_viewActions = {
        add("expandBelow", tr("&Expand all below"), Qt::SHIFT | Qt::Key_Right,
            [this](NodeId id) { m_view.expandBelow(id); }),
        add("collapseBelow", tr("&Collapse all below"), Qt::SHIFT | Qt::Key_Left,
            [this](NodeId id) { m_view.collapseBelow(id); }),
        m_zoomIn,
        m_zoomOut,
        add("goToTop", tr("&Go to the top"), Qt::ALT | Qt::Key_Home,
            [this](NodeId) { m_view.reveal(m_view.tree().root()); }),
    };
}

void NodeActions::followView() {
    const NodeId id = m_view.currentNode();
    const NodeId held = m_view.heldNode();
    const bool isQuestion = m_view.tree()[id].isQuestion();
    const bool isRoot = id == m_view.tree().root();
    m_split->setEnabled(!isQuestion);
    m_swapSides->setEnabled(isQuestion);
    m_remove->setEnabled(!isRoot);
    m_cut->setEnabled(!isRoot);
    m_exchange->setText(held == noNode ? tr("Mark to e&xchange") : tr("E&xchange with the marked node"));
    m_exchange->setEnabled(held == noNode ? !isRoot : m_document.editor().canExchange(held, id));
    m_zoomIn->setEnabled(isQuestion);
    m_zoomOut->setEnabled(m_view.topQuestion() != noNode);
}

void NodeActions::askForLesson(NodeId id) {
    auto* dialog = new LessonDialog(m_view.tree()[id], &m_view);
    connect(&m_document.editor(), &TreeEditor::aboutToReset, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, id] { m_document.editor().insertQuestion(id, dialog->lesson()); });
    dialog->open();
}

void NodeActions::exchange(NodeId id) {
    if (m_view.heldNode() == noNode)
        m_view.hold(id);
    else
        m_document.editor().exchange(m_view.heldNode(), id);
}

void NodeActions::copy(NodeId id) {
    runNowOrLater(
        m_copier, m_view.tree()[id].answers <= quickAnswers,
        [tree = m_view.tree(), id](JobControl&) { return QString::fromUtf8(TreeFormat::write(tree, id)); },
        [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
}

void NodeActions::graft(NodeId id) {
    // A file that is still being opened would leave `id` without its tree.
    m_document.reader().cancel();
    chooseFileToOpen(&m_view, tr("Graft a tree"), TreeFileActions::treeFilter(),
                     [this, id](const QString& path) { m_document.graft(id, path); });
}

} // namespace parlor
