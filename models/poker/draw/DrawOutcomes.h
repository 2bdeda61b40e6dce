#pragma once

#include "models/poker/CardSet.h"
#include "models/poker/HandCategory.h"

namespace parlor {

/// How many of the possible draws end in each kind of five-card hand.
struct DrawOutcomes {
    CategoryCounts counts;
    qint64 highPairs = 0; ///< those among the pairs that are jacks or better

    /// Counts, exactly, every way to fill `kept` up to five cards from those that are neither kept nor `dead`.
    static DrawOutcomes of(CardSet kept, CardSet dead);

    bool operator==(const DrawOutcomes&) const = default;
};

/// True for a pair that video poker pays for.
constexpr bool isJacksOrBetter(Card::Rank pair) {
    return pair >= Card::Jack;
}

} // namespace parlor
