#include "models/poker/CardCollection.h"

#include "models/poker/CardException.h"
#include "models/poker/CardText.h"

#include <algorithm>

namespace parlor {

QString CardCollection::toString(Card::Form form) const {
    return CardText::write(cards(), form);
}

void CardCollection::add(Card card) {
    if (contains(card))
        throw CardException(CardText::heldTwice(card));
    if (m_size == m_capacity)
        throw CardException(tr("There is no room for %1: a hand holds five cards.").arg(card.toString()));
    m_cards[m_size++] = card;
    m_set.add(card);
}

void CardCollection::remove(Card card) {
    if (!contains(card))
        throw CardException(tr("%1 is not among the cards.").arg(card.toString()));
    const std::span<Card> held = cardsToReorder();
    std::shift_left(std::ranges::find(held, card), held.end(), 1);
    --m_size;
    m_set.remove(card);
}

void CardCollection::clear() {
    m_size = 0;
    m_set = {};
}

} // namespace parlor
