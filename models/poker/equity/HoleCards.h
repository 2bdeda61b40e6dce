#pragma once

#include "models/poker/CardSet.h"

#include <vector>

namespace parlor {

/// A Hold'em player's two cards.
struct HoleCards {
    static constexpr int count = Card::count * (Card::count - 1) / 2;

    /// Two different cards, in either order.
    constexpr HoleCards(Card one, Card other)
        : high(one.index() > other.index() ? one : other), low(one.index() > other.index() ? other : one) {}

    constexpr int index() const { return high.index() * (high.index() - 1) / 2 + low.index(); }
    constexpr CardSet cards() const {
        CardSet both;
        both.add(high);
        both.add(low);
        return both;
    }
    /// "AhKh"
    QString name() const;

    Card high;
    Card low;
};

/// Hole cards that differ only by suits, such as QQ, AKs or AKo: a cell of the 13 by 13 grid. Aces come first; pairs
/// lie on the diagonal, and suited hands above it.
class HandKind {
public:
    static constexpr int count = Card::rankCount * Card::rankCount;

    constexpr HandKind(int row, int column) : m_row(row), m_column(column) {}
    static constexpr HandKind fromIndex(int index) { return {index / Card::rankCount, index % Card::rankCount}; }
    static constexpr HandKind of(int highRank, int lowRank, bool suited) {
        return {Card::Ace - (suited ? highRank : lowRank), Card::Ace - (suited ? lowRank : highRank)};
    }
    static constexpr HandKind of(HoleCards hand) {
        return of(hand.high.rank(), hand.low.rank(), hand.high.suit() == hand.low.suit());
    }

    constexpr int index() const { return m_row * Card::rankCount + m_column; }
    constexpr bool isPair() const { return m_row == m_column; }
    constexpr bool isSuited() const { return m_row < m_column; }
    constexpr Card::Rank high() const { return static_cast<Card::Rank>(Card::Ace - std::min(m_row, m_column)); }
    constexpr Card::Rank low() const { return static_cast<Card::Rank>(Card::Ace - std::max(m_row, m_column)); }
    constexpr int size() const { return isPair() ? 6 : isSuited() ? 4 : 12; }

    std::vector<HoleCards> hands() const;
    /// "AKs"
    QString name() const;

private:
    int m_row;
    int m_column;
};

} // namespace parlor
