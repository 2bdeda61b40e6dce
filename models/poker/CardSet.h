#pragma once

#include "models/poker/Card.h"

#include <bit>
#include <span>

namespace parlor {

/// Cards in no order, as one bit each: what the ranking and the odds work on.
class CardSet {
public:
    constexpr CardSet() = default;
    constexpr explicit CardSet(std::span<const Card> cards) {
        for (const Card card : cards)
            add(card);
    }

    constexpr bool contains(Card card) const { return (m_bits & bitOf(card)) != 0; }
    constexpr bool overlaps(CardSet other) const { return (m_bits & other.m_bits) != 0; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    /// One bit for each card.
    constexpr std::uint64_t bits() const { return m_bits; }
    /// The ranks held in one suit: bit 0 is the two, and bit 12 the ace.
    constexpr unsigned ranksOf(int suit) const { return static_cast<std::uint16_t>(m_bits >> (suit * bitsPerSuit)); }

    constexpr void add(Card card) { m_bits |= bitOf(card); }
    constexpr void remove(Card card) { m_bits &= ~bitOf(card); }

    constexpr CardSet operator|(CardSet other) const {
        other.m_bits |= m_bits;
        return other;
    }
    constexpr bool operator==(const CardSet&) const = default;

private:
    static constexpr int bitsPerSuit = 16;

    static constexpr std::uint64_t bitOf(Card card) {
        return std::uint64_t{1} << (card.suit() * bitsPerSuit + card.rank() - Card::Two);
    }

    std::uint64_t m_bits = 0;
};

} // namespace parlor
