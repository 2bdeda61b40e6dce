#pragma once

#include "models/poker/HandCategory.h"

#include <QCoreApplication>

namespace parlor {

/// Shares from 0 to 1.
struct ShareRange {
    double low = 0;
    double high = 1;

    bool holds(double share) const { return low <= share && share <= high; }
};

/// Wilson's 95% interval for the true share, which stays right for counts near zero.
ShareRange wilsonInterval(qint64 count, qint64 hands);
/// Where at least 95% of all samples of `hands` hands put a share whose true value is `exact`: between the binomial's
/// 2.5% and 97.5% quantiles.
ShareRange chanceBand(double exact, qint64 hands);

/// Pearson's chi-square test of counts against the exact shares. Categories that are expected fewer than five times
/// are pooled, rarest first, until every group is expected five times or more.
struct FairnessTest {
    Q_DECLARE_TR_FUNCTIONS(FairnessTest)

public:
    static constexpr double unusualBelow = 0.05;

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
    /// Of `hands` hands whose shares are just those of `counts`.
    static FairnessTest of(const CategoryCounts& counts, const CategoryCounts& exact, qint64 hands);

    Verdict verdict() const;
    /// "The deal looks fair"
    QString headline() const;
    /// What follows the headline: how often chance alone does this, and the figures.
    QString reason() const;
    /// The two together.
    QString sentence() const { return tr("%1: %2.").arg(headline(), reason()); }
};

} // namespace parlor
