#pragma once

#include "models/poker/CardSet.h"
#include "models/poker/draw/PayTable.h"

namespace parlor {

/// How many of the possible draws end in each kind of five-card hand.
struct DrawOutcomes {
    Q_DECLARE_TR_FUNCTIONS(DrawOutcomes)

public:
    CategoryCounts counts;
    ByFinalHand<qint64> finalHands{};

    /// Counts, exactly, every way to fill `kept` up to five cards from those that are neither kept nor `dead`.
    static DrawOutcomes of(CardSet kept, CardSet dead, const PayTable& payTable);
    /// The same by category alone, with no wild cards.
    static CategoryCounts categoriesOf(CardSet kept, CardSet dead);

    double chanceOf(int place) const;
    /// The chance of a final hand as an exact fraction, in a sentence.
    QString describeChanceOf(int place, const VideoPoker& game) const;

    bool operator==(const DrawOutcomes&) const = default;
};

} // namespace parlor
