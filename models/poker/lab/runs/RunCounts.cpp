#include "models/poker/lab/runs/RunCounts.h"

#include "models/poker/odds/OddsSample.h"
#include "models/poker/odds/SampleStatistics.h"

namespace parlor {

const RunCounts::Histogram& RunCounts::histogramOf(HandCategory category) const {
    static const Histogram none;
    const auto found = histograms.find(category);
    return found == histograms.end() ? none : found->second;
}

qint64 RunCounts::runsThatHeld(HandCategory category) const {
    qint64 held = 0;
    for (const auto& [count, runsWithIt] : histogramOf(category))
        held += wilsonInterval(count, handsPerRun).holds(exact.share(category)) ? runsWithIt : 0;
    return held;
}

RunDealer::RunDealer(const HandSource& source, qint64 handsPerRun, const QList<HandCategory>& followed, int threads)
    : m_dealer(source, threads),
      m_counts{source, handsPerRun, OddsSample::empty(source.cardsPerHand, source.seed, source.deck).exact} {
    for (const HandCategory category : followed)
        m_counts.histograms[category] = {};
}

void RunDealer::dealOn() {
    const qint64 end = (m_counts.runs + 1) * m_counts.handsPerRun;
    m_dealer.dealTowards(end);
    if (m_dealer.dealt() < end)
        return;
    CategoryCounts run;
    for (auto& [category, histogram] : m_counts.histograms) {
        run[category] = m_dealer.counts()[category] - m_beforeThisRun[category];
        ++histogram[run[category]];
    }
    if (++m_counts.runs <= RunCounts::firstRunsKept)
        m_counts.firstRuns.append(run);
    m_beforeThisRun = m_dealer.counts();
}

} // namespace parlor
