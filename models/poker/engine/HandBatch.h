#pragma once

#include "models/poker/CardText.h"
#include "models/poker/HandCategory.h"

#include <array>

namespace parlor {

/// Many hands laid out for vector code: all their first cards side by side, then all their second cards, and so on.
/// It is small enough to stay in the processor's first cache from one kernel to the next.
struct alignas(64) HandBatch {
    static constexpr int maxCards = 7;
    /// The hands that are dealt at one go, whatever the processor's vector width.
    static constexpr int rowSize = 64;
    static constexpr int size = 30 * rowSize;
    /// Marks a place that holds no hand.
    static constexpr std::uint8_t gap = 0xFF;

    /// Each joker is a club of a rank of its own, above the ace.
    static constexpr std::uint8_t firstJoker = Card::count;

    using Column = std::array<std::uint8_t, size>;

    std::array<Column, maxCards> cards{}; ///< each a Card::index(), or a joker
    Column gaps{};                        ///< `gap` or 0
    Column categories{};                  ///< `gap` or a HandCategory

    /// Without its jokers.
    CardList handAt(int place, int cardsPerHand) const {
        CardList hand;
        for (int card = 0; card < cardsPerHand; ++card) {
            if (cards[card][place] < firstJoker)
                hand.append(Card::fromIndex(cards[card][place]));
        }
        return hand;
    }
};

} // namespace parlor
