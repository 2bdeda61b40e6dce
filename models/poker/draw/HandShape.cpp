#include "models/poker/draw/HandShape.h"

namespace parlor {

namespace {

constexpr RankBits wheelRanks = ranksBetween(Card::Two, Card::Five) | ranksBetween(Card::Ace, Card::Ace);

constexpr RankBits withoutLowest(RankBits ranks) {
    return ranks & (ranks - 1);
}

} // namespace

bool HandShape::fitsAStraight() const {
    const bool isWithinFive = static_cast<int>(std::bit_width(held[0])) <= std::countr_zero(held[0]) + 5;
    return held[1] == 0 && (isWithinFive || (held[0] & ~wheelRanks) == 0);
}

int HandShape::straightsFitted(Card::Rank lowestTop) const {
    int straights = 0;
    for (int top = lowestTop; top <= Card::Ace && held[1] == 0; ++top)
        straights += (held[0] & ~(top == Card::Five ? wheelRanks : ranksBetween(top - 4, top))) == 0 ? 1 : 0;
    return straights;
}

CategoryBits HandShape::categories() const {
    using enum HandCategory;
    const auto provided = [](bool condition, HandCategory category) { return condition ? bitOf(category) : 0; };
    const int pairs = withoutLowest(held[1]) != 0 ? 2 : held[1] != 0 ? 1 : 0;
    // Cards of one rank leave both cards of a second pair to the wild ones.
    const bool hasTwoPairs = withoutLowest(held[0]) != 0 ? pairs + wilds >= 2 : wilds >= 2;
    const bool isStraight = fitsAStraight();
    return bitOf(HighCard) | provided(ranksMaking(2) != 0, Pair) | provided(hasTwoPairs, TwoPair) |
           provided(ranksMaking(3) != 0, ThreeOfAKind) | provided(isStraight, Straight) | provided(isSuited(), Flush) |
           provided(held[3] == 0 && withoutLowest(withoutLowest(held[0])) == 0, FullHouse) |
           provided(ranksMaking(4) != 0, FourOfAKind) | provided(isStraight && isSuited(), StraightFlush) |
           provided(fitsARoyal(), RoyalFlush) | provided(ranksMaking(5) != 0, FiveOfAKind);
}

} // namespace parlor
