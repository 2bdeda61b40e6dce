#include "models/poker/equity/HandRange.h"

#include <algorithm>

namespace parlor {

HandRange HandRange::everyHand() {
    HandRange range;
    range.m_hands.set();
    return range;
}

int HandRange::countOf(HandKind kind) const {
    return static_cast<int>(std::ranges::count_if(kind.hands(), [this](HoleCards hand) { return contains(hand); }));
}

std::vector<HoleCards> HandRange::hands(CardSet gone) const {
    std::vector<HoleCards> left;
    for (int high = 1, index = 0; high < Card::count; ++high) {
        for (int low = 0; low < high; ++low) {
            if (!m_hands[index++])
                continue;
            if (const HoleCards hand(Card::fromIndex(high), Card::fromIndex(low)); !hand.cards().overlaps(gone))
                left.push_back(hand);
        }
    }
    return left;
}

void HandRange::set(HandKind kind, bool included) {
    for (const HoleCards hand : kind.hands())
        m_hands.set(hand.index(), included);
}

} // namespace parlor
