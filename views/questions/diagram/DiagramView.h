#pragma once

#include "views/questions/diagram/Diagram.h"
#include "views/questions/diagram/DiagramCamera.h"
#include "views/questions/editor/QuestionTreeView.h"

#include <optional>

namespace parlor {

/// A tree view that paints itself as a diagram, so that it edits, drags and speaks to a screen reader as the outline
/// does. It shares the outline's model and current node, and has its own folds.
class DiagramView : public QuestionTreeView {
    Q_OBJECT

public:
    DiagramView(QuestionTreeView& outline, TreeEditor& editor, QWidget* parent = nullptr);

    TreeDirection direction() const { return m_direction; }
    void setDirection(TreeDirection direction);
    qreal zoom() const;
    /// About the current node.
    void zoomBy(qreal factor);
    void fit();
    /// Lights the way to a node; noNode puts the light out.
    void light(NodeId id);

    /// The topmost box.
    NodeId top() const { return topQuestion() == noNode ? tree().root() : topQuestion(); }
    /// What is open now, unaffected by later folding.
    Diagram::IsOpen folds() const;

    QRect arrowRect(const QModelIndex& index) const override;
    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    void setRootIndex(const QModelIndex& index) override;

protected:
    int levelsThatFit() const override { return 48; }
    int rowsOpenAtFirst(NodeId top) const override;
    void followEdit(NodeId focus) override;

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void scrollContentsBy(int /*dx*/, int /*dy*/) override {}
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return viewport()->rect(); }

    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Laid out when it is first needed after a change, so that a thousand folds cost one layout.
    const Diagram& diagram() const;
    NodeId nodeUnder(const QPointF& point) const;
    void outdate();
    void showCameraMove();
    void step(QPoint arrow);

    TreeDirection m_direction = TreeDirection::LeftToRight;
    NodeId m_lit = noNode;
    NodeId m_root = tree().root();    ///< before the latest edit
    std::optional<QPointF> m_grabbed; ///< where the pointer holds the background
    mutable std::optional<Diagram> m_diagram;
    mutable bool m_isOutdated = true;
    mutable DiagramCamera m_camera;
};

} // namespace parlor
