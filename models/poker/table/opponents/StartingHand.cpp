#include "models/poker/table/opponents/StartingHand.h"

#include <algorithm>
#include <vector>

namespace parlor {

namespace {

/// For each set of four ranks, in which bit 0 is the two, how many ranks would make it a straight.
std::vector<std::uint8_t> countStraightOuts() {
    std::vector<std::uint8_t> outs(1U << Card::rankCount);
    for (int top = Card::Five; top <= Card::Ace; ++top) {
        const unsigned run = top == Card::Five ? 0x100FU : 0x1FU << (top - Card::Six);
        for (unsigned rest = run; rest != 0; rest &= rest - 1)
            ++outs[run ^ (1U << std::countr_zero(rest))];
    }
    return outs;
}

} // namespace

StartingHand::StartingHand(const FiveCards& cards) {
    std::array<int, Card::Ace + 1> held{};
    for (const Card card : cards)
        ++held[card.rank()];
    // Counting the cards that come before each one sorts them without a branch.
    std::array<int, PokerHand::fullSize> keys{};
    std::ranges::transform(cards, keys.begin(), [&](Card card) { return held[card.rank()] * 64 + card.index(); });
    for (int place = 0; place < PokerHand::fullSize; ++place) {
        int before = 0;
        for (const int key : keys)
            before += key > keys[place] ? 1 : 0;
        m_sorted[before] = cards[place];
    }
    const CardSet set(cards);
    m_value = HandValue::of(set);
    if (m_value.category() <= HandCategory::Pair)
        findDraw(set);
}

void StartingHand::findDraw(CardSet cards) {
    static const std::vector<std::uint8_t> straightOuts = countStraightOuts();
    const FourCardDraw leastWorthwhile = m_value.category() == HandCategory::Pair ? OpenEnded : Inside;
    for (int place = PokerHand::fullSize - 1; place >= 0; --place) {
        CardSet four = cards;
        four.remove(m_sorted[place]);
        const unsigned ranks = four.ranksOf(0) | four.ranksOf(1) | four.ranksOf(2) | four.ranksOf(3);
        const Card::Suit suit = m_sorted[place == 0 ? 1 : 0].suit();
        const bool suited = four.ranksOf(suit) == ranks && std::popcount(ranks) == 4;
        const FourCardDraw draw = suited ? FourFlush : static_cast<FourCardDraw>(straightOuts[ranks]);
        if (draw > m_draw && draw >= leastWorthwhile) {
            m_draw = draw;
            m_oddPlace = place;
        }
    }
}

int StartingHand::bucket() const {
    constexpr int firstPair = 4 * handStrength::pairOf(Card::Two);
    const int strength = handStrength::of(m_value);
    if (m_value.category() == HandCategory::HighCard)
        return 4 * strength + m_draw;
    if (m_value.category() > HandCategory::Pair)
        return bucketCount - handStrength::steps + strength;
    const int kicker = strength - handStrength::pairOf(m_value.rankAt(0));
    return firstPair + 4 * (m_value.rankAt(0) - Card::Two) + (m_draw == NoDraw ? kicker : int{m_draw});
}

int StartingHand::promise() const {
    return std::max(handStrength::of(m_value), m_draw >= OpenEnded ? handStrength::pairOf(Card::Ten) : 0);
}

int StartingHand::usualDraw() const {
    if (m_value.category() != HandCategory::HighCard)
        return largestDraw();
    if (m_draw >= OpenEnded)
        return 1;
    return m_value.rankAt(1) >= Card::Queen ? 3 : m_value.rankAt(0) >= Card::Jack ? 4 : 5;
}

int StartingHand::largestDraw() const {
    constexpr std::array<int, handCategoryCount> byCategory{5, 3, 1, 2, 0, 0, 0, 1, 0, 0};
    return byCategory[static_cast<std::size_t>(m_value.category())];
}

bool StartingHand::keeps(int place, int count) const {
    return count == 1 ? place != m_oddPlace : place < PokerHand::fullSize - count;
}

CardSet StartingHand::discards(int count) const {
    CardSet thrown;
    for (int place = 0; place < PokerHand::fullSize; ++place) {
        if (!keeps(place, count))
            thrown.add(m_sorted[place]);
    }
    return thrown;
}

HandValue StartingHand::valueAfter(int count, std::span<const Card> replacements) const {
    CardSet cards;
    for (int place = 0, drawn = 0; place < PokerHand::fullSize; ++place)
        cards.add(keeps(place, count) ? m_sorted[place] : replacements[drawn++]);
    return HandValue::of(cards);
}

} // namespace parlor
