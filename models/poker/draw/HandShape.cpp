#include "models/poker/draw/HandShape.h"

namespace parlor {

RankBits HandShape::ranksMaking(int times) const {
    const int needed = times - wilds;
    return needed <= 0 ? everyRank : needed <= Card::suitCount ? held[needed - 1] : 0;
}

int HandShape::straightsFitted() const {
    if (held[1] != 0)
        return 0;
    constexpr RankBits wheel = ranksBetween(Card::Two, Card::Five) | ranksBetween(Card::Ace, Card::Ace);
    int straights = (held[0] & ~wheel) == 0 ? 1 : 0;
    for (int low = Card::Two; low <= Card::Ten; ++low)
        straights += (held[0] & ~ranksBetween(low, low + 4)) == 0 ? 1 : 0;
    return straights;
}

bool HandShape::makes(HandCategory category) const {
    using enum HandCategory;
    switch (category) {
    case HighCard: return true;
    case Pair: return ranksMaking(2) != 0;
    case TwoPair: return !std::has_single_bit(held[0]) ? std::popcount(held[1]) + wilds >= 2 : wilds >= 2;
    case ThreeOfAKind: return ranksMaking(3) != 0;
    case Straight: return straightsFitted() > 0;
    case Flush: return isSuited();
    case FullHouse: return held[3] == 0 && std::popcount(held[0]) <= 2;
    case FourOfAKind: return ranksMaking(4) != 0;
    case StraightFlush: return isSuited() && straightsFitted() > 0;
    case RoyalFlush: return isSuited() && (held[0] & ranksBetween(Card::Two, Card::Nine)) == 0;
    case FiveOfAKind: return ranksMaking(5) != 0;
    }
    return false;
}

HandCategory HandShape::bestCategory() const {
    auto category = HandCategory::FiveOfAKind;
    while (!makes(category))
        category = static_cast<HandCategory>(static_cast<int>(category) - 1);
    return category;
}

} // namespace parlor
