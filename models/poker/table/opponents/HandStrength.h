#pragma once

#include "models/poker/HandValue.h"

/// A coarse scale of made hands, fine where most showdowns are decided. A better hand never has a lower step. The steps
/// are the trained strategy's buckets after the draw, so a change here needs a new strategy file.
namespace parlor::handStrength {

constexpr int kingHigh = 4;
constexpr int aceHigh = 6;
constexpr int pairOf(int rank) {
    return 9 + 2 * (rank - Card::Two);
}
constexpr int twoPairUpTo(int rank) {
    return pairOf(Card::Ace + 1) + 2 * (rank - Card::Three);
}
constexpr int threeOf(int rank) {
    return twoPairUpTo(Card::Ace + 1) + rank - Card::Two;
}
constexpr int straight = threeOf(Card::Ace + 1);
constexpr int flush = straight + 3;
constexpr int fullHouse = flush + 3;
constexpr int fourOfAKind = fullHouse + 3;
constexpr int steps = fourOfAKind + 1;

constexpr int of(HandValue value) {
    const int top = value.rankAt(0);
    const auto reaches = [](int rank, int least) { return rank >= least ? 1 : 0; };
    switch (value.category()) {
    case HandCategory::HighCard:
        if (top < Card::King)
            return top > Card::Nine ? top - Card::Nine : 0;
        return (top == Card::Ace ? aceHigh : kingHigh) + reaches(value.rankAt(1), Card::Queen) +
               reaches(value.rankAt(1), Card::King);
    case HandCategory::Pair: return pairOf(top) + reaches(value.rankAt(2), Card::King);
    case HandCategory::TwoPair: return twoPairUpTo(top) + reaches(value.rankAt(2), top / 2 + 2);
    case HandCategory::ThreeOfAKind: return threeOf(top);
    case HandCategory::Straight: return straight + reaches(top, Card::Nine) + reaches(top, Card::Queen);
    case HandCategory::Flush: return flush + reaches(top, Card::King) + reaches(top, Card::Ace);
    case HandCategory::FullHouse: return fullHouse + reaches(top, Card::Seven) + reaches(top, Card::Jack);
    default: return fourOfAKind;
    }
}

} // namespace parlor::handStrength

namespace parlor {

/// A number for each step of the scale.
using ByStrength = std::array<double, handStrength::steps>;

} // namespace parlor
