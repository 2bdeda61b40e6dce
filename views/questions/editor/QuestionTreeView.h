#pragma once

#include "models/questions/document/QuestionTreeModel.h"
#include "views/common/controls/QuietView.h"

#include <QSet>
#include <QTimer>
#include <QTreeView>

namespace parlor {

class TreeRowDelegate;

/// The outline of the tree. It shows only as many levels as fit its width and re-roots to reach deeper ones, so that no
/// node is indented out of sight and QTreeView never recurses far.
class QuestionTreeView : public QuietView<QTreeView> {
    Q_OBJECT

public:
    QuestionTreeView(QuestionTreeModel& model, TreeEditor& editor, QWidget* parent = nullptr);

    QuestionTreeModel& treeModel() const { return m_model; }
    const QuestionTree& tree() const { return m_model.tree(); }
    /// Always a node of the tree.
    NodeId currentNode() const;
    /// The question whose two sides are the top rows; noNode when the root is.
    NodeId topQuestion() const { return QuestionTreeModel::nodeAt(rootIndex()); }
    /// How far the node's row is indented.
    int levelOf(NodeId id) const;
    /// Where a click opens or closes a question.
    virtual QRect arrowRect(const QModelIndex& index) const;

    /// Makes the node current and brings it into sight.
    void reveal(NodeId id);
    /// Shows nothing but what lies below the question.
    void zoomIn(NodeId question);
    void zoomOut();
    /// Opens a question that is on show, if it is closed.
    void open(NodeId id);
    /// Opens the questions at and below the node, level by level, as far as a few thousand rows.
    void expandBelow(NodeId id);
    void collapseBelow(NodeId id);
    void editText(NodeId id) { edit(m_model.indexOf(id)); }
    /// Hands in the text that is being edited in place.
    void commitTypedText();

    /// The node that would take what is being dragged.
    NodeId dropTarget() const { return m_dropTarget; }

signals:
    /// Also when the current node, or the tree around it, was edited.
    void currentNodeChanged(parlor::NodeId id);
    /// Enter was pressed, or a row double-clicked.
    void editWanted();

protected:
    virtual int levelsThatFit() const;
    /// How many rows a tree or a branch opens with.
    virtual int rowsOpenAtFirst(NodeId top) const;
    virtual void followEdit(NodeId focus);
    void toggle(NodeId question);
    void showTop();

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    bool viewportEvent(QEvent* event) override;

private:
    bool togglesAt(const QMouseEvent& event);
    void reRoot(NodeId question);
    void openLevels(NodeId top, int maxRows);
    std::vector<NodeId> openQuestions(NodeId top) const;
    void closeWhatLiesTooDeep();
    void setDropTarget(NodeId id);
    void reopen();
    void keepPlace();

    QuestionTreeModel& m_model;
    TreeRowDelegate* m_delegate;
    int m_levels = 12; ///< how many fit the width
    /// QTreeView forgets that a node was open when it leaves the tree or the sight, and it may come back.
    QSet<NodeId> m_opened;
    std::vector<NodeId> m_pathBeforeMove; ///< to the current node
    std::vector<NodeId> m_lostPlaces;     ///< current nodes that steps took away, the latest last
    NodeId m_dropTarget = noNode;
    QTimer m_restTimer; ///< opens the question on which a drag rests
    int m_pointerY = -1;
};

} // namespace parlor
