#pragma once

#include "models/common/Random.h"
#include "models/poker/CardCollection.h"

namespace parlor {

/// A pile of cards that is dealt from the front.
class Deck : public CardCollection {
    Q_DECLARE_TR_FUNCTIONS(Deck)

public:
    /// All 52 cards: clubs, diamonds, hearts and spades, each from the ace and two up to the king.
    Deck();

    /// Removes the first card and returns it. Throws CardException if there is none.
    Card deal();
    /// Empties the deck.
    void discard() { clear(); }
    /// Gives every order of the cards the same chance.
    void shuffle(Random& random);
};

} // namespace parlor
