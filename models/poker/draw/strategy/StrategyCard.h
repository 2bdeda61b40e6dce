#pragma once

#include "models/poker/draw/strategy/HoldKind.h"

namespace parlor {

/// Kinds of hold in order, computed for one pay table: a player keeps the first that the hand offers.
struct StrategyCard {
    struct Line {
        QList<HoldKind> kinds; ///< all of one family
        bool isWholeFamily = false;
        PokerHand example;

        int wilds() const { return kinds.front().wilds; }
        /// Whether the line's kinds count in their order. A hand often offers several of these, such as a lone jack and
        /// a lone king; among the holds of any other line, the player may take any.
        bool isOrdered() const;
    };

    /// Those for the most wild cards first.
    QList<Line> lines;
    /// The return that following it gives up against perfect play, for a stake of 1, over every deal.
    double loss = 0;

    static StrategyCard of(const PayTable& payTable);
};

} // namespace parlor
