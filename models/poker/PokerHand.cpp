#include "models/poker/PokerHand.h"

#include "models/poker/CardException.h"
#include "models/poker/CardText.h"
#include "models/poker/Deck.h"

namespace parlor {

PokerHand::PokerHand(const QString& text) : PokerHand() {
    const Result<CardList> listed = CardText::read(text);
    if (!listed)
        throw CardException(listed.error());
    for (const Card card : *listed)
        add(card);
}

PokerHand PokerHand::dealtFrom(Deck& deck) {
    if (deck.size() < fullSize)
        throw CardException(tr("The deck has too few cards for a hand."));
    PokerHand hand;
    while (!hand.isFull())
        hand.add(deck.deal());
    return hand;
}

void PokerHand::discard() {
    if (isEmpty())
        throw CardException(tr("An empty hand cannot be discarded."));
    clear();
}

void PokerHand::discardTo(Deck& deck) {
    Deck refilled = deck;
    for (const Card card : cards())
        refilled.add(card);
    discard();
    deck = refilled;
}

void PokerHand::requireFull() const {
    if (!isFull())
        throw CardException(tr("A hand needs five cards, not %1.").arg(size()));
}

HandValue PokerHand::value() const {
    requireFull();
    return HandValue::of(toSet());
}

} // namespace parlor
