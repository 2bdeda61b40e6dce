#pragma once

#include "models/poker/draw/strategy/HoldKind.h"

#include <unordered_map>

namespace parlor {

/// Finds an order of kinds of hold that is short and gives up little, for a player who keeps the first kind that a hand
/// offers. Kinds of one family that follow each other share a line, and each line must earn its place.
class KindOrder {
public:
    /// Kinds, by their numbers.
    using Kinds = std::vector<int>;

    /// All deals must have the same number of wild cards. `pays` are for a stake of 1, and `chance` is the deal's.
    void addDeal(const EveryDeal::AscendingCards& cards, const ByHold<HoldKind>& kinds, const ByHold<double>& pays,
                 double chance);
    bool isEmpty() const { return m_deals.empty(); }

    /// The lines in order. The last is the one that every deal offers, to keep only what is wild.
    std::vector<Kinds> findLines();
    /// The return that is given up by a player who chooses at random among the holds of the first step that applies.
    double lossOf(const std::vector<Kinds>& steps) const;

    HoldKind kind(int number) const { return m_kinds[number].kind; }
    /// A hold of that kind.
    const PokerHand& exampleOf(int number) const { return m_kinds[number].example; }
    /// How many kinds of that family any deal offers.
    int sizeOfFamily(HoldKind family) const;

private:
    /// A deal's holds of one kind.
    struct Offer {
        int kind;
        int holds;
        double loss; ///< their mean, times the deal's chance
    };

    struct KindFacts {
        HoldKind kind;
        PokerHand example = {};
        std::vector<int> deals = {};
        double chanceBest = 0;
        double payWhenBest = 0; ///< times chanceBest
    };

    int numberOf(HoldKind kind);
    std::vector<Kinds> linesOf(const Kinds& order) const;
    /// For each place in `rest`, what is saved by putting `block` before it.
    std::vector<double> savingsOf(const Kinds& block, const Kinds& rest) const;
    /// Moves kinds that are together in the order, or one that is not in it, to where they do most good, or out of it.
    bool improve(const Kinds& block);

    std::vector<KindFacts> m_kinds;
    std::unordered_map<std::uint64_t, int> m_numbers;
    std::vector<std::vector<Offer>> m_deals;
    Kinds m_order; ///< without the last resort
    int m_lastResort = 0;
};

} // namespace parlor
