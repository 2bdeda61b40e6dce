#pragma once

#include "models/poker/engine/HandStream.h"

#include <vector>

namespace parlor {

/// What has been done to a standard deck.
struct Rig {
    static constexpr int mostRiffles = 7;

    CardSet removed = {};
    CardSet doubled = {};
    /// 0 for a thorough shuffle. Otherwise each hand comes from a deck in its new order, riffled so often and cut.
    int riffles = 0;

    int cardCount() const { return Card::count - removed.size() + doubled.size(); }
    bool isFair() const { return *this == Rig(); }
    bool operator==(const Rig&) const = default;
};

/// Deals hands of five from a rigged deck that has at least five cards. Five of a rank count as four of a kind.
class RiggedDealer {
public:
    RiggedDealer(const Rig& rig, std::uint64_t seed);

    DealtHand next();
    /// In the proportions that the deck deals: exact, or for a lazy shuffle those of `trials` hands.
    static CategoryCounts truthOf(const Rig& rig, int trials);

private:
    CardList shuffledHand();
    CardList riffledHand();

    int m_riffles;
    std::vector<Card> m_deck;
    Random m_random;
};

} // namespace parlor
