#pragma once

#include "models/poker/engine/DeckSetup.h"
#include "models/poker/engine/HandBatch.h"

namespace parlor {

/// A deck other than the plain one, laid out for the kernels.
struct alignas(16) Pile {
    std::array<std::uint8_t, 64> cards{}; ///< in the order of Card::index(), and then the jokers
    int size = 0;
    int cardsToDraw;
    CardList known;

    Pile(const DeckSetup& deck, int cardsPerHand)
        : cardsToDraw(cardsPerHand - deck.known.size()), known(cardsOf(deck.known)) {
        for (int index = 0; index < Card::count; ++index) {
            if (deck.canDeal(Card::fromIndex(index)))
                cards[size++] = static_cast<std::uint8_t>(index);
        }
        for (int joker = 0; joker < deck.jokers(); ++joker)
            cards[size++] = static_cast<std::uint8_t>(HandBatch::firstJoker + joker * Card::suitCount);
    }

    /// As dealingRule::leastFairRest(), for the word that picks the drawn cards `first` and `first` + 1.
    std::uint16_t leastFairRest(int first) const {
        return static_cast<std::uint16_t>(0x10000 %
                                          ((size - first) * (first + 1 < cardsToDraw ? size - first - 1 : 1)));
    }
};

} // namespace parlor
