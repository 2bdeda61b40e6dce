#pragma once

#include "models/poker/Card.h"
#include "models/poker/HandCategory.h"

#include <bit>

namespace parlor {

/// Ranks as bits, of which bit 0 is the two.
using RankBits = unsigned;

constexpr RankBits ranksBetween(int low, int high) {
    return (2U << (high - Card::Two)) - (1U << (low - Card::Two));
}

constexpr RankBits everyRank = ranksBetween(Card::Two, Card::Ace);

/// Categories as bits, of which bit 0 is the high card.
using CategoryBits = unsigned;

constexpr CategoryBits bitOf(HandCategory category) {
    return 1U << static_cast<int>(category);
}

constexpr HandCategory bestOf(CategoryBits categories) {
    return static_cast<HandCategory>(std::bit_width(categories) - 1);
}

/// All that video poker needs to know of up to five cards: their ranks, whether they share a suit, and how many are
/// wild.
struct HandShape {
    static constexpr unsigned everySuit = 0b1111;

    std::array<RankBits, Card::suitCount> held{}; ///< the natural ranks that are there at least once, twice and so on
    unsigned suits = everySuit;                   ///< a bit for each suit that every natural card has
    int naturals = 0;
    int wilds = 0;

    void addNatural(int rank, unsigned inSuits) {
        const RankBits bit = ranksBetween(rank, rank);
        for (int times = Card::suitCount - 1; times > 0; --times)
            held[times] |= held[times - 1] & bit;
        held[0] |= bit;
        suits &= inSuits;
        ++naturals;
    }

    int size() const { return naturals + wilds; }
    bool isSuited() const { return suits != 0; }
    /// The ranks of which the cards make `times`, with the help of the wild ones.
    RankBits ranksMaking(int times) const {
        const int needed = times - wilds;
        return needed <= 0 ? everyRank : needed <= Card::suitCount ? held[needed - 1] : 0;
    }
    bool fitsARoyal() const { return isSuited() && (held[0] & ranksBetween(Card::Two, Card::Nine)) == 0; }
    bool fitsAStraight() const;
    /// How many straights have room for every natural card, of those whose top card is `lowestTop` or above.
    int straightsFitted(Card::Rank lowestTop) const;

    /// All that five cards can be read as: a full house is also a pair, and a royal is also a flush.
    CategoryBits categories() const;
};

} // namespace parlor
