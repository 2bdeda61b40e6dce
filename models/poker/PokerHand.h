#pragma once

#include "models/poker/CardCollection.h"
#include "models/poker/HandValue.h"

namespace parlor {

class Deck;

/// Up to five cards, in the order dealt. The predicates are false for fewer than five cards and exclude each other,
/// except that a straight flush is also a straight and a flush.
class PokerHand : public CardCollection {
    Q_DECLARE_TR_FUNCTIONS(PokerHand)

public:
    static constexpr int fullSize = 5;

    /// An empty hand.
    PokerHand() : CardCollection(fullSize) {}
    /// Reads text such as "2D JC". Throws CardException for an unknown card, a card held twice or a sixth card.
    explicit PokerHand(const QString& text);

    /// Deals five cards from `deck`. Throws CardException if it has fewer.
    static PokerHand dealtFrom(Deck& deck);

    /// True with five cards.
    bool isFull() const { return size() == fullSize; }
    /// Throws CardException unless the hand is full.
    void requireFull() const;
    /// Empties the hand. Throws CardException if it is empty already.
    void discard();
    /// Empties the hand onto the end of `deck`. Throws CardException if it is empty, or the deck has one of its cards.
    void discardTo(Deck& deck);

    /// What the hand is worth at a showdown. Throws CardException unless it is full.
    HandValue value() const;

    /// Two cards of one rank, and nothing better.
    bool isPair() const { return is(HandCategory::Pair); }
    /// Two cards each of two ranks, and a card of a third.
    bool isTwoPairs() const { return is(HandCategory::TwoPair); }
    /// Three cards of one rank, and no pair beside them.
    bool isThreeOfAKind() const { return is(HandCategory::ThreeOfAKind); }
    /// Five ranks in a row; the ace is high or low, and never wraps.
    bool isStraight() const { return is(HandCategory::Straight) || isStraightFlush(); }
    /// Five cards of one suit.
    bool isFlush() const { return is(HandCategory::Flush) || isStraightFlush(); }
    /// Three cards of one rank and two of another.
    bool isFullHouse() const { return is(HandCategory::FullHouse); }
    /// Four cards of one rank.
    bool isFourOfAKind() const { return is(HandCategory::FourOfAKind); }
    /// A straight in one suit, royal or not.
    bool isStraightFlush() const { return is(HandCategory::StraightFlush) || is(HandCategory::RoyalFlush); }

    /// Poker's order, kickers included; suits never break a tie. Throws CardException unless both hands are full.
    std::weak_ordering operator<=>(const PokerHand& other) const { return value() <=> other.value(); }
    /// True for a tie at a showdown, not only for the same cards.
    bool operator==(const PokerHand& other) const { return value() == other.value(); }

private:
    bool is(HandCategory category) const { return isFull() && value().category() == category; }
};

} // namespace parlor
