#pragma once

#include "models/poker/equity/HoleCards.h"

#include <bitset>

namespace parlor {

/// The hole cards that a player may have.
class HandRange {
public:
    static HandRange everyHand();

    int size() const { return static_cast<int>(m_hands.count()); }
    bool contains(HoleCards hand) const { return m_hands[hand.index()]; }
    int countOf(HandKind kind) const;
    bool containsAll(HandKind kind) const { return countOf(kind) == kind.size(); }
    /// Those that hold none of `gone`.
    std::vector<HoleCards> hands(CardSet gone = {}) const;

    void add(HoleCards hand) { m_hands.set(hand.index()); }
    void set(HandKind kind, bool included);

    bool operator==(const HandRange&) const = default;

private:
    std::bitset<HoleCards::count> m_hands;
};

} // namespace parlor
