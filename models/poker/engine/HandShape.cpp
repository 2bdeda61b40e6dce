#include "models/poker/engine/HandShape.h"

namespace parlor {

namespace {

constexpr unsigned fiveInARow = 0b11111;
constexpr unsigned aceBit = 1U << (Card::Ace - Card::Two);

bool fillsRun(unsigned run, unsigned ranks, int wildCards) {
    unsigned missing = run & ~ranks;
    for (int used = 0; used < wildCards; ++used)
        missing &= missing - 1;
    return missing == 0;
}

bool makesStraight(unsigned ranks, int wildCards, DeckKind kind) {
    const int lowest = kind == DeckKind::Short ? Card::Six - Card::Two : 0;
    for (int low = lowest; low <= Card::Ten - Card::Two; ++low) {
        if (fillsRun(fiveInARow << low, ranks, wildCards))
            return true;
    }
    return fillsRun(aceBit | 0b1111U << lowest, ranks, wildCards);
}

} // namespace

HandShape HandShape::of(std::span<const Card> cards, const DeckSetup& deck, int jokers) {
    HandShape shape{.wildCards = jokers};
    std::array<int, Card::rankCount> ofRank{};
    std::array<int, Card::suitCount> ofSuit{};
    std::array<unsigned, Card::suitCount> ranksOfSuit{};
    for (const Card card : cards) {
        if (deck.isWild(card)) {
            ++shape.wildCards;
            continue;
        }
        ++ofRank[card.rank() - Card::Two];
        ++ofSuit[card.suit()];
        ranksOfSuit[card.suit()] |= 1U << (card.rank() - Card::Two);
    }
    for (int rank = 0; rank < Card::rankCount; ++rank)
        shape.addGroup(rank, ofRank[rank]);
    for (int suit = 0; suit < Card::suitCount; ++suit)
        shape.suitedRanks |= ofSuit[suit] + shape.wildCards >= 5 ? ranksOfSuit[suit] : 0;
    return shape;
}

HandCategory HandShape::category(DeckKind kind) const {
    using enum HandCategory;
    const int group = largestGroup + wildCards;
    if (group >= 5)
        return FiveOfAKind;
    if (suitedRanks != 0 && makesStraight(suitedRanks, wildCards, kind))
        return fillsRun(fiveInARow << (Card::Ten - Card::Two), suitedRanks, wildCards) ? RoyalFlush : StraightFlush;
    if (group == 4)
        return FourOfAKind;
    if (group == 3 && secondGroup >= 2)
        return FullHouse;
    if (suitedRanks != 0)
        return Flush;
    if (makesStraight(ranks, wildCards, kind))
        return Straight;
    if (group == 3)
        return ThreeOfAKind;
    return secondGroup == 2 ? TwoPair : group == 2 ? Pair : HighCard;
}

} // namespace parlor
