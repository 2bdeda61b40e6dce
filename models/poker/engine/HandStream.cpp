#include "models/poker/engine/HandStream.h"

namespace parlor {

using dealingRule::blockSize;

namespace {

/// They are so rare that a search beats a tally.
qint64 fivesOfAKindIn(const HandBatch& batch) {
    const std::string_view categories(reinterpret_cast<const char*>(batch.categories.data()), HandBatch::size);
    constexpr auto five = static_cast<char>(HandCategory::FiveOfAKind);
    qint64 found = 0;
    for (std::size_t place = categories.find(five); place != std::string_view::npos;
         place = categories.find(five, place + 1))
        ++found;
    return found;
}

} // namespace

HandStream::HandStream(HandSource source, const HandKernels& kernels)
    : m_source(source), m_kernels(kernels), m_generators(std::make_unique<dealingRule::Generators>(source.seed, 0)) {
    if (source.deck.isPlain())
        return;
    m_pile.emplace(source.deck, source.cardsPerHand);
    for (int card = 0; card < m_pile->known.size(); ++card)
        m_batch->cards[card].fill(static_cast<std::uint8_t>(m_pile->known[card].index()));
}

void HandStream::seekBlock(qint64 block) {
    *m_generators = dealingRule::Generators(m_source.seed, block);
    m_place = HandBatch::size;
    m_position = block * blockSize;
}

DealtHand HandStream::next() {
    return handAt(takePlace());
}

DealtHand HandStream::nextOf(HandCategory category) {
    for (;;) {
        if (const int place = takePlace(); static_cast<HandCategory>(m_batch->categories[place]) == category)
            return handAt(place);
    }
}

CategoryCounts HandStream::count(qint64 hands) {
    CategoryCounts counts;
    const qint64 start = m_position;
    while (m_position < start + hands) {
        const qint64 wanted = std::min(start + hands - m_position, blockSize - m_position % blockSize);
        if (m_place == HandBatch::size && wanted >= HandBatch::size) {
            refill();
            m_kernels.tally(*m_batch, counts);
            if (m_source.deck.hasWildCards())
                counts[HandCategory::FiveOfAKind] += fivesOfAKindIn(*m_batch);
            advance(start + counts.total() - m_position);
        } else {
            ++counts[static_cast<HandCategory>(m_batch->categories[takePlace()])];
        }
    }
    return counts;
}

void HandStream::refill() {
    if (m_pile)
        m_kernels.dealFrom(*m_generators, *m_pile, *m_batch);
    else
        m_kernels.deal(*m_generators, m_source.cardsPerHand, *m_batch);
    if (m_source.deck.kind == DeckKind::Standard)
        m_kernels.classify(m_source.cardsPerHand, *m_batch);
    else
        m_kernels.classifyOther(m_source.deck.kind, m_source.cardsPerHand, *m_batch);
}

DealtHand HandStream::handAt(int place) const {
    DealtHand hand{m_batch->handAt(place, m_source.cardsPerHand),
                   static_cast<HandCategory>(m_batch->categories[place])};
    hand.jokers = m_source.cardsPerHand - static_cast<int>(hand.cards.size());
    return hand;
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
