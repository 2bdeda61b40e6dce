#include "models/poker/engine/RiggedDealer.h"

#include "models/poker/Deck.h"
#include "models/poker/engine/DeckCount.h"
#include "models/poker/engine/HandShape.h"

namespace parlor {

RiggedDealer::RiggedDealer(const Rig& rig, std::uint64_t seed) : m_riffles(rig.riffles), m_random(seed) {
    const Deck whole;
    for (const Card card : whole.cards())
        m_deck.insert(m_deck.end(), rig.removed.contains(card) ? 0 : rig.doubled.contains(card) ? 2 : 1, card);
}

DealtHand RiggedDealer::next() {
    const CardList cards = m_riffles == 0 ? shuffledHand() : riffledHand();
    const HandCategory category = HandShape::of(cards, {}).category(DeckKind::Standard);
    return {cards, category == HandCategory::FiveOfAKind ? HandCategory::FourOfAKind : category};
}

CategoryCounts RiggedDealer::truthOf(const Rig& rig, int trials) {
    CategoryCounts counts;
    if (rig.riffles == 0) {
        counts = countHands({.dead = rig.removed}, 5, rig.doubled);
        counts[HandCategory::FourOfAKind] += std::exchange(counts[HandCategory::FiveOfAKind], 0);
        return counts;
    }
    RiggedDealer dealer(rig, 0);
    for (int trial = 0; trial < trials; ++trial)
        ++counts[dealer.next().category];
    return counts;
}

CardList RiggedDealer::shuffledHand() {
    CardList hand;
    for (int place = 0; place < 5; ++place) {
        std::swap(m_deck[place], m_deck[place + m_random.below(static_cast<int>(m_deck.size()) - place)]);
        hand.append(m_deck[place]);
    }
    return hand;
}

/// In Gilbert, Shannon and Reeds's model, k riffles come to the same as cutting the deck into 2^k packets and giving
/// each place of the shuffled deck to a packet drawn at random, which fills its places in order.
CardList RiggedDealer::riffledHand() {
    const auto size = static_cast<int>(m_deck.size());
    if (size < 5)
        return {};
    std::array<std::uint8_t, std::size_t{2} * Card::count> packets{};
    for (int place = 0; place < size; ++place)
        packets[place] = static_cast<std::uint8_t>(m_random.next() >> (64 - m_riffles));
    CardList hand;
    for (int place = m_random.below(size); hand.size() < 5; place = (place + 1) % size) {
        int cardsAbove = 0;
        for (int other = 0; other < size; ++other)
            cardsAbove += packets[other] < packets[place] + (other < place ? 1 : 0) ? 1 : 0;
        hand.append(m_deck[cardsAbove]);
    }
    return hand;
}

} // namespace parlor
