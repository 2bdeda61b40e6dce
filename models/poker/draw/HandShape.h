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
    RankBits ranksMaking(int times) const;
    /// How many of the ten straights have room for every natural card.
    int straightsFitted() const;

    /// Whether five cards can be read as `category`. A full house can also be read as a pair, and a royal as a flush.
    bool makes(HandCategory category) const;
    HandCategory bestCategory() const;
};

} // namespace parlor
