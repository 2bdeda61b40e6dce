#pragma once

#include "models/poker/CardSet.h"

#include <array>

namespace parlor {

/// Different cards in an order: what a Deck and a PokerHand share. A call that throws CardException changes nothing.
class CardCollection {
    Q_DECLARE_TR_FUNCTIONS(CardCollection)

public:
    /// How many cards there are.
    int size() const { return m_size; }
    /// True when there are no cards.
    bool isEmpty() const { return m_size == 0; }
    /// True if `card` is among the cards.
    bool contains(Card card) const { return m_set.contains(card); }

    /// The cards in their order, valid until the collection changes.
    std::span<const Card> cards() const { return std::span(m_cards).first(m_size); }
    /// The cards in no order.
    CardSet toSet() const { return m_set; }
    /// The cards in their order, such as "2D JC 7H".
    QString toString(Card::Form form = Card::Form::Letters) const;

    /// Puts `card` last. Throws CardException if it is there already, or if there is no room.
    void add(Card card);
    /// Takes `card` out. Throws CardException if it is not there.
    void remove(Card card);

protected:
    explicit CardCollection(int capacity) : m_capacity(capacity) {}

    void clear();
    std::span<Card> cardsToReorder() { return std::span(m_cards).first(m_size); }

private:
    std::array<Card, Card::count> m_cards;
    CardSet m_set;
    int m_size = 0;
    int m_capacity;
};

} // namespace parlor
