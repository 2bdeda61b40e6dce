#include "models/poker/table/opponents/PlayingStyle.h"

#include "models/poker/table/opponents/StartingHand.h"

namespace parlor {

namespace {

/// No hand is this strong.
constexpr int never = 2 * handStrength::steps;

} // namespace

const PlayingStyle& PlayingStyle::alwaysCalling() {
    static constexpr RoundLimits calls{{{0, never}, {0, never}, {0, never}, {0, never}, {0, never}}};
    static constexpr PlayingStyle style{calls, calls, calls, calls};
    return style;
}

const PlayingStyle& PlayingStyle::looseAndTimid() {
    using namespace handStrength;
    static constexpr RoundLimits first{
        {{}, {0, twoPairUpTo(Card::Jack)}, {0, straight}, {kingHigh, never}, {aceHigh, never}}};
    static constexpr RoundLimits last{{{0, twoPairUpTo(Card::Nine)},
                                       {aceHigh, straight},
                                       {pairOf(Card::Two), fullHouse},
                                       {pairOf(Card::Two), never},
                                       {pairOf(Card::Two), never}}};
    static constexpr PlayingStyle style{first, first, last, last, 0.04};
    return style;
}

const PlayingStyle& PlayingStyle::solid() {
    using namespace handStrength;
    static constexpr PlayingStyle style{.firstAgainstOne = {{{},
                                                             {kingHigh, pairOf(Card::Seven)},
                                                             {aceHigh, pairOf(Card::Ace)},
                                                             {pairOf(Card::Five), threeOf(Card::Two)},
                                                             {pairOf(Card::Nine), never}}},
                                        .firstAgainstMore = {{{},
                                                              {pairOf(Card::Seven), pairOf(Card::King)},
                                                              {pairOf(Card::Ten), twoPairUpTo(Card::Jack)},
                                                              {pairOf(Card::King), threeOf(Card::Nine)},
                                                              {pairOf(Card::Ace), never}}},
                                        .lastAgainstOne = {{{0, pairOf(Card::King)},
                                                            {pairOf(Card::Nine), threeOf(Card::Two)},
                                                            {twoPairUpTo(Card::Three), straight},
                                                            {twoPairUpTo(Card::King), fullHouse},
                                                            {threeOf(Card::Two), never}}},
                                        .lastAgainstMore = {{{0, twoPairUpTo(Card::Eight)},
                                                             {pairOf(Card::King), threeOf(Card::Seven)},
                                                             {twoPairUpTo(Card::Queen), straight},
                                                             {threeOf(Card::Six), fullHouse},
                                                             {straight, never}}},
                                        .bluffChance = 0.15};
    return style;
}

PlayingStyle::Limits PlayingStyle::limits(bool afterDraw, int playersIn, int bets) const {
    if (afterDraw)
        return (playersIn == 2 ? lastAgainstOne : lastAgainstMore).at(bets);
    return (playersIn == 2 ? firstAgainstOne : firstAgainstMore).at(bets);
}

bool PlayingStyle::isPricedIn(int bet, int owed, int pot, int smallBet) {
    return bet >= smallBet && owed <= smallBet && pot >= 4 * owed;
}

MoveMix StyledOpponent::consider(const SeatView& view, Random& /*random*/) const {
    const TableState& table = view.table;
    const StartingHand hand(view.cards);
    if (table.phase == TableState::Drawing)
        return {{{TableMove::Draw, hand.discards(hand.usualDraw())}}};

    const bool afterDraw = table.phase == TableState::LastBetting;
    const int strength = afterDraw ? handStrength::of(view.value()) : hand.promise();
    const PlayingStyle::Limits limits = m_style.limits(afterDraw, table.playersIn(), table.bets);
    const bool isPricedIn =
        !afterDraw && PlayingStyle::isPricedIn(view.own().bet, table.owed(view.seat), table.pot(), table.smallBet);
    if (strength < limits.stay && !isPricedIn && table.allows(TableMove::Fold))
        return {{{TableMove::Fold}}};
    if (table.allows(TableMove::Raise)) {
        if (strength >= limits.raise)
            return {{{TableMove::Raise}}};
        if (table.level == 0 && table.playersIn() == 2 && strength < handStrength::pairOf(Card::Two))
            return {{{TableMove::Raise}, m_style.bluffChance}, {{TableMove::Call}, 1 - m_style.bluffChance}};
    }
    return {{{TableMove::Call}}};
}

} // namespace parlor
