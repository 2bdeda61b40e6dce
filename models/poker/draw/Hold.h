#pragma once

#include "models/poker/PokerHand.h"
#include "models/poker/draw/DrawOutcomes.h"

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

/// A hold that a person made, beside the best one.
struct GradedHold {
    PokerHand hand;
    Hold chosen;
    Hold best;

    /// The expected payout that the hold gave up, for a stake of 1.
    double cost() const { return best.expectedPay - chosen.expectedPay; }
    bool isBest() const { return cost() == 0; }

    /// The hand and the kept cards, as "TS JS 3S QS KS / TS JS".
    QString toString() const;
    /// Grades what toString() wrote; nothing if that is no hand of the table's game.
    static std::optional<GradedHold> fromString(const QString& text, const PayTable& payTable);
};

/// All the holds of a full hand, best first; of two that are worth the same, the one that keeps more comes first.
/// Throws CardException unless the hand is full.
QList<Hold> rankHolds(const PokerHand& hand, const PayTable& payTable);

} // namespace parlor
