#pragma once

#include "models/connect4/tables/BoardModel.h"
#include "views/common/controls/QuietView.h"
#include "views/connect4/board/BoardBanner.h"
#include "views/connect4/board/BoardPainting.h"

#include <QTableView>
#include <QVariantAnimation>

namespace parlor {

class BoardRemark;

/// Paints a BoardModel, animates its moves, and turns keys and clicks into the move that the person wants. It is a
/// table view so that a screen reader finds its cells.
class BoardView : public QuietView<QTableView> {
    Q_OBJECT

public:
    explicit BoardView(BoardModel& board, QWidget* parent = nullptr);

    int chosenColumn() const { return std::max(0, currentIndex().column()); }
    /// Stops at the edges.
    void chooseColumn(int column);
    /// Or the nearest that has room.
    void chooseMiddleColumn();

    void setBanner(const BoardBanner& banner);
    const BoardBanner& banner() const { return m_banner; }
    /// Shows a remark below the board for a few seconds, or until the position changes.
    void say(const QString& text, Tone tone);
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }

    QModelIndex indexAt(const QPoint& point) const override;
    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& /*index*/, ScrollHint /*hint*/) override {}
    QSize minimumSizeHint() const override { return {280, 260}; }

signals:
    void moveWanted(parlor::BoardMove move);
    /// Enter or Space, when there is only something to watch.
    void confirmed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    bool viewportEvent(QEvent* event) override;

private:
    BoardGeometry geometryFor(BoardSize size) const;
    BoardGeometry presentGeometry() const { return geometryFor({m_board.columnCount(), m_board.rowCount()}); }
    GameBoard shownDiscs() const;
    BoardScene presentScene() const;
    void paintBanner(QPainter& painter, const BoardGeometry& geometry, const Theme& theme) const;
    void animate(const MoveEffects& effects);
    bool takeArrowKey(const QKeyEvent& event);
    bool takeMoveKey(const QKeyEvent& event);
    bool aimAt(const QPointF& point);
    BoardMove aimedMove() const;

    BoardModel& m_board;
    BoardRemark* m_remark;
    BoardBanner m_banner;
    MoveEffects m_effects;
    QVariantAnimation m_animation;
    bool m_aimsToPop = false; ///< the pointer is on the bottom row
    bool m_typedPop = false;  ///< P was the last key, so the next column is popped
};

} // namespace parlor
