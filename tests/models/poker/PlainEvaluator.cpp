#include "tests/models/poker/PlainEvaluator.h"

namespace parlor {

namespace {

HandValue plainValueOfFive(const Card* cards) {
    using enum HandCategory;
    int held[Card::Ace + 1] = {};
    bool isFlush = true;
    int most = 0;
    int different = 0;
    for (int place = 0; place < 5; ++place) {
        const int times = ++held[cards[place].rank()];
        different += times == 1 ? 1 : 0;
        most = times > most ? times : most;
        isFlush = isFlush && cards[place].suit() == cards[0].suit();
    }
    std::uint32_t ranks = 0;
    for (int times = most; times > 0; --times) {
        for (std::uint32_t rank = Card::Ace; rank >= Card::Two; --rank) {
            for (int card = 0; held[rank] == times && card < times; ++card)
                ranks = ranks * 16 + rank;
        }
    }
    if (different == 2)
        return {most == 4 ? FourOfAKind : FullHouse, ranks};
    if (different == 3)
        return {most == 3 ? ThreeOfAKind : TwoPair, ranks};
    if (different == 4)
        return {Pair, ranks};
    if (ranks == 0xE5432)
        return {isFlush ? StraightFlush : Straight, 0x5432E};
    if (ranks / 0x10000 - ranks % 16 == 4)
        return {!isFlush ? Straight : ranks == 0xEDCBA ? RoyalFlush : StraightFlush, ranks};
    return {isFlush ? Flush : HighCard, ranks};
}

} // namespace

HandValue plainValue(std::span<const Card> cards) {
    if (cards.size() == 5)
        return plainValueOfFive(cards.data());
    HandValue best;
    for (std::size_t leftOut = 0; leftOut < cards.size(); ++leftOut) {
        CardList rest(cards.begin(), cards.end());
        rest.remove(static_cast<qsizetype>(leftOut));
        best = std::max(best, plainValue(rest));
    }
    return best;
}

CardSet cardSet(const QString& text) {
    return CardSet(*CardText::read(text));
}

} // namespace parlor
