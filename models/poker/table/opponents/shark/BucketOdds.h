#pragma once

#include "models/poker/table/opponents/StartingHand.h"

#include <vector>

namespace parlor {

/// A number for each bucket of starting hands.
using ByBucket = std::array<double, StartingHand::bucketCount>;

/// How common the hands of one StartingHand bucket are, and what each draw makes of them.
struct BucketOdds {
    struct Ending {
        int strength = 0;
        double chance = 0;
    };

    double share = 0; ///< of all deals
    int promise = 0;
    int usualDraw = 0;
    int largestDraw = 0;
    std::array<std::vector<Ending>, PokerHand::fullSize + 1> endings; ///< by the number of cards drawn

    /// Every bucket's, sampled from a fixed seed on first use.
    static const std::vector<BucketOdds>& all();
    /// Carries weights on starting hands through a draw of `count` cards.
    static ByStrength forwards(const ByBucket& weights, int count);
    /// For each bucket, the mean of `values` over the hands that a draw of `count` cards makes.
    static ByBucket backwards(const ByStrength& values, int count);
};

} // namespace parlor
