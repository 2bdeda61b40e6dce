#pragma once

#include "models/questions/document/TreeDocument.h"

class QAction;
class QDialog;
class QKeySequence;
class QMenu;

namespace parlor {

class QuestionTreeView;

/// What can be done to the current node, for the menus, the context menu and the buttons alike.
class NodeActions : public QObject {
    Q_OBJECT

public:
    NodeActions(TreeDocument& document, QuestionTreeView& outline, QObject* parent);

    /// Where the actions show their work and leave the focus: the outline, or another view of its selection.
    void setView(QuestionTreeView& view);

    /// A null action stands for a separator.
    QList<QAction*> editMenu() const;
    QList<QAction*> viewMenu() const { return m_viewActions; }
    /// What is done to the whole tree, whichever node is current.
    QList<QAction*> treeMenu() const { return m_treeActions; }

    /// The part of the F1 help that is about building and tidying.
    static QString helpText();

    QAction* editText() const { return m_editText; }
    QAction* split() const { return m_split; }
    QAction* insertAbove() const { return m_insertAbove; }
    QAction* swapSides() const { return m_swapSides; }
    QAction* remove() const { return m_remove; }
    QAction* zoomOut() const { return m_zoomOut; }

private:
    QAction* add(const QString& name, const QString& text, const QKeySequence& keys,
                 const std::function<void(NodeId)>& run);
    void addEditActions();
    void addViewActions();
    void addTreeActions();
    void followView();
    void edit(NodeId id);
    void typeBranch(NodeId id);
    void rebuild(NodeId id);
    void askToMove(NodeId id, NodeId place);
    /// Opens a dialog that closes when its nodes may have lost their meaning.
    void open(QDialog* dialog);
    void askForLesson(NodeId id);
    /// Marks the node if none is marked, else does something with the two.
    void markOr(NodeId id, const std::function<void(NodeId marked)>& run);
    void copy(NodeId id);
    void graft(NodeId id);

    TreeDocument& m_document;
    QuestionTreeView& m_outline;
    QuestionTreeView* m_view;
    QAction* m_editText = nullptr;
    QAction* m_split = nullptr;
    QAction* m_insertAbove = nullptr;
    QAction* m_quickEntry = nullptr;
    QAction* m_swapSides = nullptr;
    QAction* m_rebuild = nullptr;
    QAction* m_exchange = nullptr;
    QAction* m_move = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_cut = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_graft = nullptr;
    QAction* m_zoomIn = nullptr;
    QAction* m_zoomOut = nullptr;
    QMenu* m_rearrange = nullptr;
    QList<QAction*> m_viewActions;
    QList<QAction*> m_treeActions;
    BackgroundJob m_copier{[this](const QString& reason) { emit m_document.failed(reason); }};
};

} // namespace parlor
