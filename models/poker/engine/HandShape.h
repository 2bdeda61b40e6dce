#pragma once

#include "models/poker/engine/DeckSetup.h"

namespace parlor {

/// All that a hand's category depends on, in any deck: also one with wild cards, or with a card twice.
struct HandShape {
    unsigned ranks = 0;       ///< of the cards that are not wild; bit 0 is the two
    unsigned suitedRanks = 0; ///< of those in the suit of a flush; 0 without one
    int largestGroup = 0;     ///< of cards of one rank
    int secondGroup = 0;
    int wildCards = 0;

    static HandShape of(std::span<const Card> cards, const DeckSetup& deck, int jokers = 0);

    /// `rank` counts from 0 for the two.
    void addGroup(int rank, int cards) {
        ranks |= cards > 0 ? 1U << rank : 0;
        secondGroup = std::max(secondGroup, std::min(largestGroup, cards));
        largestGroup = std::max(largestGroup, cards);
    }
    /// The best that the wild cards can make of it.
    HandCategory category(DeckKind kind) const;
};

} // namespace parlor
