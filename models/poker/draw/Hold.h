#pragma once

#include "models/poker/PokerHand.h"
#include "models/poker/draw/PayTable.h"

#include <QList>

namespace parlor {

/// One of the 32 ways to keep some of five cards and draw to them, with what comes of it.
struct Hold {
    static constexpr int count = 32;

    unsigned places = 0; ///< bit 0 is set if the hand's first card is kept, and so on
    PokerHand kept;
    DrawOutcomes outcomes;
    /// For a stake of 1. It is one division of exact whole numbers, so holds that are worth the same compare equal.
    double expectedPay = 0;
};

/// All the holds of a full hand, best first; of two that are worth the same, the one that keeps more comes first.
/// Throws CardException unless the hand is full.
QList<Hold> rankHolds(const PokerHand& hand, const PayTable& payTable);

} // namespace parlor
