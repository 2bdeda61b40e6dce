#include "models/poker/engine/HandStream.h"

namespace parlor {

using dealingRule::blockSize;

HandStream::HandStream(HandSource source, const HandKernels& kernels)
    : m_source(source), m_kernels(kernels), m_generators(std::make_unique<dealingRule::Generators>(source.seed, 0)) {}

void HandStream::seekBlock(qint64 block) {
    *m_generators = dealingRule::Generators(m_source.seed, block);
    m_place = HandBatch::size;
    m_position = block * blockSize;
}

DealtHand HandStream::next() {
    const int place = takePlace();
    return {m_batch->handAt(place, m_source.cardsPerHand), static_cast<HandCategory>(m_batch->categories[place])};
}

CategoryCounts HandStream::count(qint64 hands) {
    CategoryCounts counts;
    const qint64 start = m_position;
    while (m_position < start + hands) {
        const qint64 wanted = std::min(start + hands - m_position, blockSize - m_position % blockSize);
        if (m_place == HandBatch::size && wanted >= HandBatch::size) {
            refill();
            m_kernels.tally(*m_batch, counts);
            advance(start + counts.total() - m_position);
        } else {
            ++counts[static_cast<HandCategory>(m_batch->categories[takePlace()])];
        }
    }
    return counts;
}

void HandStream::refill() {
    m_kernels.deal(*m_generators, m_source.cardsPerHand, *m_batch);
    m_kernels.classify(m_source.cardsPerHand, *m_batch);
}

/// Moves past the next hand, and returns where the batch holds it.
int HandStream::takePlace() {
    for (;;) {
        if (m_place == HandBatch::size) {
            refill();
            m_place = 0;
        }
        if (const int place = m_place++; m_batch->categories[place] != HandBatch::gap) {
            advance(1);
            return place;
        }
    }
}

void HandStream::advance(qint64 hands) {
    m_position += hands;
    if (hands > 0 && m_position % blockSize == 0)
        seekBlock(m_position / blockSize);
}

} // namespace parlor
