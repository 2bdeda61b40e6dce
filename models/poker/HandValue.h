#pragma once

#include "models/poker/CardSet.h"
#include "models/poker/HandCategory.h"

#include <compare>

namespace parlor {

/// What a hand is worth at a showdown: the greater value wins, and equal values tie.
class HandValue {
public:
    /// Below every hand.
    constexpr HandValue() = default;
    /// `ranks` holds the five cards' ranks as hexadecimal digits, in the order of rankAt().
    constexpr HandValue(HandCategory category, std::uint32_t ranks)
        : m_bits(static_cast<std::uint32_t>(category) << 20 | ranks) {}

    /// The value of the best five among 5 to 7 cards.
    static HandValue of(CardSet cards);

    constexpr HandCategory category() const { return static_cast<HandCategory>(m_bits >> 20); }
    /// The rank of the card at `place`, from 0 to 4, in the order in which cards decide: 8 8 7 7 K, or 5 4 3 2 A.
    constexpr Card::Rank rankAt(int place) const { return static_cast<Card::Rank>(m_bits >> (16 - 4 * place) & 0xF); }
    /// The same ranks in other suits.
    constexpr HandValue withCategory(HandCategory other) const { return {other, m_bits & 0xFFFFF}; }

    constexpr auto operator<=>(const HandValue&) const = default;

private:
    std::uint32_t m_bits = 0;
};

} // namespace parlor
