#pragma once

#include "models/poker/draw/PayTable.h"

namespace parlor {

/// What a pay table gives back to a player who always makes the best hold, found by trying all 32 holds of every hand.
struct PerfectPlay {
    /// How often each hand is the final one, in exact proportion.
    ByFinalHand<qint64> finalHands{};
    double payback = 0; ///< for a stake of 1
    double variance = 0;

    qint64 total() const { return std::accumulate(finalHands.begin(), finalHands.end(), qint64{0}); }

    double chanceOf(int place) const { return static_cast<double>(finalHands[place]) / static_cast<double>(total()); }

    static PerfectPlay of(const PayTable& payTable);
};

} // namespace parlor
