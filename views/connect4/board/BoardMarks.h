#pragma once

#include "models/connect4/tables/BoardModel.h"
#include "views/connect4/board/BoardPainting.h"

namespace parlor {

/// The colour in which a verdict is written.
Tone toneOf(const MoveVerdict& verdict);

/// Paints what surrounds the discs of a game in play: the disc in hand, the moves on offer, the sketch, and each
/// column's name and verdicts.
struct BoardMarks {
    const BoardModel& model;
    const BoardGeometry& geometry;
    const Theme& theme;

    /// The room that the labels need below the board.
    static qreal labelsHeight(const BoardModel& model, BoardSize size, const QFont& font);

    void paintLabels(QPainter& painter, int chosenColumn) const;
    void paintSketch(QPainter& painter) const;
    /// `aim` is the move that a click or Space would make.
    void paintOffers(QPainter& painter, BoardMove aim) const;

private:
    void paintMark(QPainter& painter, const CellMark& mark, bool isShared) const;
    qreal ringWidth() const { return std::max(1.5, geometry.cell * 0.045); }
    QColor inkOf(Side side) const { return model.colourOf(side) == DiscColour::Red ? theme.redDisc : theme.yellowDisc; }
};

} // namespace parlor
