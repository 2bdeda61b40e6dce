#include "models/poker/draw/VideoPoker.h"

#include "models/poker/PokerNames.h"

namespace parlor {

QString FinalHand::name() const {
    return ownName ? QCoreApplication::translate("FinalHand", ownName) : PokerNames::of(category);
}

const VideoPoker& VideoPoker::jacksOrBetter() {
    using enum HandCategory;
    static const VideoPoker game{{{HighCard},
                                  {Pair, std::nullopt, QT_TRANSLATE_NOOP("FinalHand", "Low pair")},
                                  {Pair, 1, QT_TRANSLATE_NOOP("FinalHand", "Jacks or better")},
                                  {TwoPair, 2},
                                  {ThreeOfAKind, 3},
                                  {Straight, 4},
                                  {Flush, 6},
                                  {FullHouse, 9},
                                  {FourOfAKind, 25},
                                  {StraightFlush, 50},
                                  {RoyalFlush, 800}},
                                 [](HandValue hand) {
                                     const bool pays = hand.category() > Pair ||
                                                       (hand.category() == Pair && hand.rankAt(0) >= Card::Jack);
                                     return static_cast<int>(hand.category()) + (pays ? 1 : 0);
                                 },
                                 {7, 6},
                                 {"9/6", "9/5", "8/6", "8/5", "7/5", "6/5"}};
    return game;
}

} // namespace parlor
