#pragma once

#include "models/poker/HandValue.h"

namespace parlor {

/// What the window calls cards and hands, in the person's language.
class PokerNames {
    Q_DECLARE_TR_FUNCTIONS(PokerNames)

public:
    /// "Two pair"
    static QString of(HandCategory category);
    /// "Two pair, eights and sevens"
    static QString of(HandValue value);
    /// "ace of clubs"
    static QString of(Card card);
    /// "ace of clubs and two of hearts"
    static QString of(std::span<const Card> cards);
    /// "10♣ 2♥", as the cards are painted.
    static QString symbolsOf(std::span<const Card> cards);
    /// "ace"
    static QString of(Card::Rank rank);
    /// "aces"
    static QString ofSeveral(Card::Rank rank);
};

} // namespace parlor
