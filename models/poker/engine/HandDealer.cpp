#include "models/poker/engine/HandDealer.h"

#include <QtConcurrentRun>

#include <atomic>

namespace parlor {

using dealingRule::blockSize;

HandDealer::HandDealer(HandSource source, int threads) : m_source(source), m_threads(threads), m_stream(source) {
    m_helpers.setMaxThreadCount(threads);
    m_helpers.setThreadPriority(QThread::LowPriority);
    m_helpers.setExpiryTimeout(1000);
}

void HandDealer::dealTowards(qint64 total) {
    constexpr qint64 blocksPerThread = 128;
    if (dealt() >= total)
        return;
    // The last hand is dealt by itself, so that its cards can be shown.
    m_lastHand = {};
    const qint64 bulkEnd = total - 1;
    m_counts += m_stream.count(std::min(bulkEnd - dealt(), (blockSize - dealt() % blockSize) % blockSize));
    dealBlocks(std::min((bulkEnd - dealt()) / blockSize, blocksPerThread * m_threads));
    if (bulkEnd - dealt() >= blockSize)
        return;
    m_counts += m_stream.count(bulkEnd - dealt());
    m_lastHand = m_stream.next();
    ++m_counts[m_lastHand.category];
}

void HandDealer::dealBlocks(qint64 blocks) {
    if (blocks == 0)
        return;
    std::atomic<qint64> nextBlock = dealt() / blockSize;
    const qint64 end = nextBlock + blocks;
    const auto work = [&] {
        HandStream stream(m_source);
        CategoryCounts counts;
        for (qint64 block = nextBlock++; block < end; block = nextBlock++) {
            stream.seekBlock(block);
            counts += stream.count(blockSize);
        }
        return counts;
    };
    QList<QFuture<CategoryCounts>> helpers;
    while (helpers.size() + 1 < std::min<qint64>(m_threads, blocks))
        helpers.append(QtConcurrent::run(&m_helpers, work));
    m_counts += work();
    for (const QFuture<CategoryCounts>& helper : helpers)
        m_counts += helper.result();
    m_stream.seekBlock(end);
}

} // namespace parlor
