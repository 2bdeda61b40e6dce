#pragma once

#include "models/common/Random.h"
#include "models/poker/table/TableState.h"

namespace parlor {

/// Deals a few cards again and again from the same pack, for simulations, at a fraction of a Deck's cost.
class UnseenCards {
public:
    explicit UnseenCards(CardSet seen = {}) {
        for (int index = 0; index < Card::count; ++index) {
            if (!seen.contains(Card::fromIndex(index)))
                m_cards[m_size++] = Card::fromIndex(index);
        }
    }

    /// Five cards that were not dealt since the last gather().
    FiveCards dealFive(Random& random) {
        // One number serves five cards. It has 29 bits to spare, so no simulation can show the bias.
        std::uint64_t fraction = random.next() >> 6;
        FiveCards five;
        for (Card& card : five) {
            fraction *= m_size - m_dealt;
            std::swap(m_cards[m_dealt], m_cards[m_dealt + (fraction >> 58)]);
            fraction &= (std::uint64_t{1} << 58) - 1;
            card = m_cards[m_dealt++];
        }
        return five;
    }

    void gather() { m_dealt = 0; }

private:
    std::array<Card, Card::count> m_cards;
    std::uint64_t m_size = 0;
    std::uint64_t m_dealt = 0;
};

} // namespace parlor
