#pragma once

#include "models/poker/engine/HandStream.h"

#include <optional>

namespace parlor {

/// A class may be asked to guess them first.
enum class ExactValues { Shown, Hidden };

/// Some hands, counted, beside the exact values that they should approach.
struct OddsSample {
    int cardsPerHand = 5;
    std::optional<std::uint64_t> seed; ///< for hands that Parlor dealt
    CategoryCounts counts;
    CategoryCounts exact;          ///< of all the hands that there are
    QList<CategoryCounts> history; ///< the counts at each checkpoint so far
    DealtHand lastHand;
    DeckSetup deck;

    /// No hands yet. The first call for seven cards takes some hundredths of a second.
    static OddsSample empty(int cardsPerHand, std::optional<std::uint64_t> seed = {}, const DeckSetup& deck = {});

    qint64 hands() const { return counts.total(); }
    /// The number of hands at which the history grows next. Checkpoints lie evenly on a logarithmic scale, so that
    /// 10^12 hands make about 600.
    qint64 nextCheckpoint() const;
    /// Adds to the history if the counts are at a checkpoint.
    void noteProgress();
};

} // namespace parlor
