#pragma once

#include "models/poker/engine/HandKernels.h"

#include <memory>
#include <optional>

namespace parlor {

/// Names one endless sequence of hands, each from a freshly shuffled deck.
struct HandSource {
    std::uint64_t seed = 0;
    int cardsPerHand = 5; ///< 5 or 7
    DeckSetup deck = {};  ///< one that passes DeckSetup::check()
};

struct DealtHand {
    CardList cards; ///< the known ones, and then the others in the order dealt
    HandCategory category = HandCategory::HighCard;
    int jokers = 0;
};

/// Deals a source's hands in order, on the calling thread. Any mix of next() and count() meets the same hands.
class HandStream {
public:
    explicit HandStream(HandSource source, const HandKernels& kernels = fastestKernels());

    /// How many of the source's hands come before the next one.
    qint64 position() const { return m_position; }
    /// Goes to the first hand of one of dealingRule's blocks.
    void seekBlock(qint64 block);

    DealtHand next();
    /// Skips to a hand of a category that the source can deal.
    DealtHand nextOf(HandCategory category);
    /// Deals and classifies the next `hands` hands.
    CategoryCounts count(qint64 hands);

private:
    void refill();
    DealtHand handAt(int place) const;
    int takePlace();
    void advance(qint64 hands);

    HandSource m_source;
    std::optional<Pile> m_pile; ///< nothing for the plain deck
    HandKernels m_kernels;
    std::unique_ptr<dealingRule::Generators> m_generators;
    std::unique_ptr<HandBatch> m_batch = std::make_unique<HandBatch>();
    int m_place = HandBatch::size; ///< the first one of the batch that has not been used
    qint64 m_position = 0;
};

} // namespace parlor
