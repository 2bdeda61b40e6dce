#pragma once

#include "models/poker/HandCategory.h"

namespace parlor {

/// Shares from 0 to 1.
struct ShareRange {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval for the true share, which stays right for counts near zero.
ShareRange wilsonInterval(qint64 count, qint64 hands);
/// Where 95% of all samples of `hands` hands put a share whose true value is `exact`. A sample lies inside just when
/// its wilsonInterval() holds `exact`.
ShareRange chanceBand(double exact, qint64 hands);

/// The chance that a chi-square variable exceeds `statistic`.
double chiSquareTail(double statistic, int degreesOfFreedom);

/// Pearson's chi-square test of counts against the exact shares. Categories that are expected fewer than five times
/// are pooled, rarest first, until every group is expected five times or more.
struct FairnessTest {
    enum class Verdict {
        TooFewHands,
        Fair,
        Unusual, ///< a fair deal strays so far less than 1 time in 20
        Unfair,  ///< less than 1 time in 1,000
        TooEven, ///< a fair deal comes so close less than 1 time in 1,000
    };

    double statistic = 0;
    int degreesOfFreedom = 0;
    double chance = 1; ///< that a fair deal strays at least as far

    static FairnessTest of(const CategoryCounts& counts, const CategoryCounts& exact);
    Verdict verdict() const;
};

} // namespace parlor
