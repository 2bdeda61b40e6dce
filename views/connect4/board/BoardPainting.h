#pragma once

#include "models/connect4/Player.h"
#include "views/common/style/Theme.h"

#include <QPainter>

namespace parlor {

/// Where a board's cells lie on a widget.
struct BoardGeometry {
    static constexpr qreal rimShare = 0.14;    ///< of a cell
    static constexpr qreal radiusShare = 0.41; ///< likewise

    BoardSize size;
    qreal cell = 1;
    QRectF frame;

    /// The largest board that fits `area` with room above it: a cell, or `leastHeadroom` if that is more.
    static BoardGeometry fit(BoardSize size, const QRectF& area, qreal leastHeadroom);
    /// The largest board that fits `area`.
    static BoardGeometry fill(BoardSize size, const QRectF& area);

    qreal radius() const { return cell * radiusShare; }
    /// Also for the rows just above and below the board.
    QPointF centre(BoardCell place) const;
    QRectF cellRect(BoardCell place) const;
    /// The cell under a point; it may lie off the board.
    BoardCell cellAt(const QPointF& point) const;
};

/// A board at one instant of a move.
struct BoardScene {
    GameBoard board; ///< after the move
    DiscColour firstColour = DiscColour::Red;
    MoveEffects effects;
    qreal progress = 1; ///< of the move, from 0 to 1
    std::vector<DiscLine> winningLines;
    int litColumn = -1;
    qreal light = 0; ///< how much paler the lit column is

    /// How much of the board's turn is done, from 0 to 1.
    qreal turnProgress() const;
    /// How long the move takes, in milliseconds.
    int duration() const;
};

/// Each colour has a mark of its own, so that colour alone never tells them apart.
void paintDisc(QPainter& painter, const QPointF& centre, qreal radius, DiscColour colour, const Theme& theme);
/// The holes are filled with `background`.
void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene, const Theme& theme,
                const QColor& background);

} // namespace parlor
