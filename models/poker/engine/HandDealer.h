#pragma once

#include "models/poker/engine/HandStream.h"

#include <QThreadPool>

namespace parlor {

/// Deals and counts a source's hands on several threads, in constant memory. The counts after any number of hands do
/// not depend on the threads, nor on the steps in which that number was reached.
class HandDealer {
public:
    static constexpr qint64 maxHands = 1'000'000'000'000;

    HandDealer(HandSource source, int threads);

    qint64 dealt() const { return m_stream.position(); }
    const CategoryCounts& counts() const { return m_counts; }
    /// It has no cards unless dealTowards() reached its total.
    const DealtHand& lastHand() const { return m_lastHand; }

    /// Deals towards `total` hands in all, but returns after some hundredths of a second, so that the caller can show
    /// progress or stop.
    void dealTowards(qint64 total);

private:
    void dealBlocks(qint64 blocks);

    HandSource m_source;
    int m_threads;
    HandStream m_stream;
    CategoryCounts m_counts;
    DealtHand m_lastHand;
    QThreadPool m_helpers;
};

} // namespace parlor
