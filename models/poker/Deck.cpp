#include "models/poker/Deck.h"

#include "models/poker/CardException.h"

namespace parlor {

Deck::Deck() : CardCollection(Card::count) {
    for (const Card::Suit suit : {Card::Clubs, Card::Diamonds, Card::Hearts, Card::Spades}) {
        add({Card::Ace, suit});
        for (int rank = Card::Two; rank <= Card::King; ++rank)
            add({static_cast<Card::Rank>(rank), suit});
    }
}

Card Deck::deal() {
    if (isEmpty())
        throw CardException(tr("The deck is empty."));
    const Card first = cards().front();
    remove(first);
    return first;
}

void Deck::shuffle(Random& random) {
    std::span<Card> order = cardsToReorder();
    random.shuffle(order);
}

} // namespace parlor
