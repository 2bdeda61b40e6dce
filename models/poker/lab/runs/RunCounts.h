#pragma once

#include "models/poker/engine/HandDealer.h"
#include "models/poker/odds/Distributions.h"

#include <map>

namespace parlor {

/// What many runs of the same number of hands have come to.
struct RunCounts {
    static constexpr qint64 maxRuns = 10'000'000;
    static constexpr int firstRunsKept = 100;

    /// How many runs had each count.
    using Histogram = std::map<qint64, qint64>;

    HandSource source;
    qint64 handsPerRun = 1;
    CategoryCounts exact = {};
    qint64 runs = 0;
    std::map<HandCategory, Histogram> histograms = {}; ///< of the categories that are followed
    QList<CategoryCounts> firstRuns = {};

    const Histogram& histogramOf(HandCategory category) const;
    Binomial distributionOf(HandCategory category) const { return {handsPerRun, exact.share(category)}; }
    /// In how many runs the 95% range that the run alone gives holds the exact share.
    qint64 runsThatHeld(HandCategory category) const;
};

/// Cuts a source's hands into runs, one after the other.
class RunDealer {
public:
    RunDealer(const HandSource& source, qint64 handsPerRun, const QList<HandCategory>& followed, int threads);

    /// Deals to the end of the next run, or for some hundredths of a second if that comes first.
    void dealOn();
    qint64 handsDealt() const { return m_dealer.dealt(); }
    const RunCounts& counts() const { return m_counts; }

private:
    HandDealer m_dealer;
    CategoryCounts m_beforeThisRun;
    RunCounts m_counts;
};

} // namespace parlor
