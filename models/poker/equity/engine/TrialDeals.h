#pragma once

#include "models/poker/equity/engine/Equities.h"

namespace parlor {

class Random;

/// Estimates a matchup's equities, always with details, by dealing it at random. Every deal has the same chance.
class TrialDeals {
public:
    static constexpr qint64 mostTrials = 1'000'000'000'000;

    explicit TrialDeals(const Matchup& matchup, const EquityOrder& order = {});

    /// Nothing if it was stopped.
    std::optional<Equities> run(qint64 trials, std::uint64_t seed, JobControl& control) const;

private:
    /// Hands for some of the players, with no card twice.
    struct JointHands {
        CardSet cards;
        std::array<std::uint16_t, Matchup::maxPlayers> numbers{}; ///< in Matchup::handsOf(); 0 for other players
    };

    std::optional<JointHands> tryToDeal(Random& random) const;
    void playOut(const JointHands& deal, Random& random, Equities& sums) const;

    Matchup m_matchup;
    EquityOrder m_order;
    /// A deal takes one of each list, and starts again if two clash. Narrow ranges, which clash most, share a list.
    std::vector<std::vector<JointHands>> m_lists;
    std::vector<Card> m_deck;
};

} // namespace parlor
