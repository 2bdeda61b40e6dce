#pragma once

#include "models/poker/CardSet.h"
#include "models/poker/draw/VideoPoker.h"

namespace parlor {

/// How many of the possible draws end in each kind of five-card hand.
struct DrawOutcomes {
    Q_DECLARE_TR_FUNCTIONS(DrawOutcomes)

public:
    CategoryCounts counts;
    ByFinalHand<qint64> finalHands{};

    /// Counts, exactly, every way to fill `kept` up to five cards from those that are neither kept nor `dead`.
    static DrawOutcomes of(CardSet kept, CardSet dead, const VideoPoker& game);
    /// The same for a game that knows only the categories.
    static CategoryCounts categoriesOf(CardSet kept, CardSet dead);

    double chanceOf(int place) const;
    /// The chance of a final hand as an exact fraction, in a sentence.
    QString describeChanceOf(int place, const VideoPoker& game) const;

    bool operator==(const DrawOutcomes&) const = default;
};

} // namespace parlor
