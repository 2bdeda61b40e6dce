#pragma once

#include "models/poker/table/TableState.h"
#include "views/poker/table/felt/FeltLayout.h"

namespace parlor {

/// A card, a chip or the dealer's button. A piece keeps its id from one moment of a hand to the next, so that it can be
/// shown on its way.
struct TablePiece {
    enum Kind { PlayingCard, Chip, DealerButton };

    Kind kind = PlayingCard;
    int id = 0;
    QRectF rect;
    QPointF source; ///< the centre from which it enters
    qreal opacity = 1;
    bool isShaded = false; ///< a card that is given up
    qreal delay = 0;       ///< the share of a movement that passes before it starts
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    std::optional<Card> face = {};
    int seat = 0;
};

/// The pieces that show `view`, lowest first. `deal` tells one hand's cards and chips from the last one's.
QList<TablePiece> piecesOf(const SeatView& view, CardSet marked, int deal, const FeltLayout& layout);

/// The pieces at `progress`, from 0 to 1, of the way from one arrangement to the next. Those that are no longer wanted
/// fade towards `exit`.
QList<TablePiece> piecesBetween(const QList<TablePiece>& from, const QList<TablePiece>& to, qreal progress,
                                const QPointF& exit);

} // namespace parlor
