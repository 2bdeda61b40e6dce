#include "models/poker/HandValue.h"

#include <vector>

namespace parlor {

namespace {

/// What the ranking needs to know of a set of ranks, in which bit 0 is the two.
struct RankSet {
    std::uint32_t best : 20;       ///< the five highest ranks as hexadecimal digits, from the left
    std::uint32_t straightTop : 4; ///< 0 without a straight
    std::uint32_t size : 4;

    std::uint32_t top() const { return best >> 16; }
};

constexpr unsigned bitOfRank(std::uint32_t rank) {
    return 1U << (rank - Card::Two);
}

std::vector<RankSet> describeRankSets() {
    std::vector<RankSet> sets(1U << Card::rankCount);
    for (unsigned ranks = 1; ranks < sets.size(); ++ranks) {
        const std::uint32_t top = std::bit_width(ranks) - 1U + Card::Two;
        const RankSet rest = sets[ranks ^ bitOfRank(top)];
        const unsigned withLowAce = ranks << 1 | ranks >> (Card::Ace - Card::Two);
        const unsigned runs = withLowAce & withLowAce << 1 & withLowAce << 2 & withLowAce << 3 & withLowAce << 4;
        sets[ranks].best = top << 16 | rest.best >> 4;
        sets[ranks].straightTop = std::bit_width(runs);
        sets[ranks].size = rest.size + 1;
    }
    return sets;
}

constexpr std::uint32_t straightFrom(std::uint32_t top) {
    return top == Card::Five ? 0x5432E : top * 0x11111 - 0x01234;
}

HandValue valueOfFlush(RankSet suited) {
    if (suited.straightTop == 0)
        return {HandCategory::Flush, suited.best};
    return {suited.straightTop == Card::Ace ? HandCategory::RoyalFlush : HandCategory::StraightFlush,
            straightFrom(suited.straightTop)};
}

} // namespace

HandValue HandValue::of(CardSet cards) {
    static const std::vector<RankSet> sets = describeRankSets();

    // The ranks that are held at least once, twice, three times and four times.
    unsigned once = 0;
    unsigned twice = 0;
    unsigned thrice = 0;
    unsigned fourTimes = 0;
    for (int suit = 0; suit < Card::suitCount; ++suit) {
        const unsigned ranks = cards.ranksOf(suit);
        // Seven cards have no room for both a flush and a full house or four of a kind.
        if (sets[ranks].size >= 5)
            return valueOfFlush(sets[ranks]);
        fourTimes |= thrice & ranks;
        thrice |= twice & ranks;
        twice |= once & ranks;
        once |= ranks;
    }

    if (sets[once].straightTop != 0)
        return {HandCategory::Straight, straightFrom(sets[once].straightTop)};
    if (twice == 0)
        return {HandCategory::HighCard, sets[once].best};

    const std::uint32_t first = sets[fourTimes != 0 ? fourTimes : thrice != 0 ? thrice : twice].top();
    const std::uint32_t second = sets[twice ^ bitOfRank(first)].top();
    const unsigned kickers = once ^ bitOfRank(first);
    if (fourTimes != 0)
        return {HandCategory::FourOfAKind, first * 0x11110 | sets[kickers].top()};
    if (thrice != 0 && second != 0)
        return {HandCategory::FullHouse, first * 0x11100 | second * 0x11};
    if (thrice != 0)
        return {HandCategory::ThreeOfAKind, first * 0x11100 | sets[kickers].best >> 12};
    if (second != 0)
        return {HandCategory::TwoPair, first * 0x11000 | second * 0x110 | sets[kickers ^ bitOfRank(second)].top()};
    return {HandCategory::Pair, first * 0x11000 | sets[kickers].best >> 8};
}

} // namespace parlor
