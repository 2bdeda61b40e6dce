#pragma once

#include "models/questions/document/TreeDocument.h"

class QAction;
class QKeySequence;

namespace parlor {

class QuestionTreeView;

/// What can be done to the view's current node, for the menus, the context menu and the buttons alike.
class NodeActions : public QObject {
    Q_OBJECT

public:
    NodeActions(TreeDocument& document, QuestionTreeView& view, QObject* parent);

    /// A null action stands for a separator.
    QList<QAction*> editMenu() const;
    QList<QAction*> viewMenu() const { return m_viewActions; }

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
    void followView();
    void askForLesson(NodeId id);
    void exchange(NodeId id);
    void copy(NodeId id);
    void graft(NodeId id);

    TreeDocument& m_document;
    QuestionTreeView& m_view;
    QAction* m_editText = nullptr;
    QAction* m_split = nullptr;
    QAction* m_insertAbove = nullptr;
    QAction* m_swapSides = nullptr;
    QAction* m_exchange = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_cut = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_graft = nullptr;
    QAction* m_zoomIn = nullptr;
    QAction* m_zoomOut = nullptr;
    QList<QAction*> m_viewActions;
    BackgroundJob m_copier{[this](const QString& reason) { emit m_document.failed(reason); }};
};

} // namespace parlor
