#pragma once

#include "models/common/JobControl.h"
#include "models/poker/HandCategory.h"
#include "models/poker/equity/engine/Matchup.h"

#include <optional>

namespace parlor {

/// One player's results, added up over showdowns. Doubles hold them exactly up to 2^53, and cannot overflow.
struct PlayerTally {
    /// A pot has so many parts that any number of players can split it.
    static constexpr int partsOfPot = 60;

    double wins = 0;
    double ties = 0;
    double parts = 0;
    double squaredParts = 0; ///< only in a simulation
    std::array<double, handCategoryCount> categories{};
    std::array<double, HandKind::count> partsByKind{};
    std::array<double, HandKind::count> showdownsByKind{};
};

/// How a matchup ends. Chances and shares run from 0 to 1.
struct Equities {
    enum class Method { Exact, Simulated };

    Method method = Method::Exact;
    double showdowns = 0;
    std::vector<PlayerTally> players;

    /// The share of the pot, ties split.
    double equity(int player) const;
    double win(int player) const;
    double tie(int player) const;
    /// The 95% margin of equity(); 0 if it is exact.
    double margin(int player) const;
    /// These two need EquityOrder::Depth::Details. There is no equity for a kind that the player never holds.
    double chanceOf(int player, HandCategory category) const;
    std::optional<double> equityWith(int player, HandKind kind) const;

    void add(const Equities& other, double times = 1);
};

/// How equities are to be worked out. The number of threads never changes a result.
struct EquityOrder {
    enum class Depth { Totals, Details };

    Depth depth = Depth::Totals;
    int threads = 1;
    double progressShare = 1; ///< what the work adds to JobControl::progress

    /// Adds up `part(0)` to `part(count - 1)`, which run on the threads. Nothing if a stop is asked for.
    std::optional<Equities> sumOfParts(int count, const JobControl& control,
                                       const std::function<Equities(int)>& part) const;
};

} // namespace parlor
