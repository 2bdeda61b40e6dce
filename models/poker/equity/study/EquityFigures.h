#pragma once

#include "models/poker/equity/engine/Equities.h"
#include "models/poker/equity/study/EquityEntries.h"

namespace parlor {

/// The equities on one board.
struct EquityFigure {
    enum class Standing { Behind, Level, Ahead };

    Matchup matchup;
    Equities equities = {};
    double exactSteps = 0;

    bool isExact() const { return equities.method == Equities::Method::Exact; }
    /// The other player with the greatest equity.
    int rivalOf(int player) const;
    Standing standingOf(int player) const;
    /// The widest of the players' margins.
    double margin() const;
};

/// All that the Equity page shows: the equities now, on each earlier street, and after each card that can come next.
/// Each is exact, or else simulated until it has been counted.
class EquityFigures {
public:
    /// Takes a moment at most. `entries` make a matchup. Nothing if it was stopped.
    static std::optional<EquityFigures> estimate(const EquityEntries& entries, std::uint64_t seed, JobControl& control);

    /// Whether countNext() has anything to do; what is simulated without it is out of reach.
    bool canCountMore() const { return nextToCount() >= 0; }
    /// Makes the most important of the simulated figures exact. False if it was stopped.
    bool countNext(JobControl& control);

    const EquityEntries& entries() const { return m_entries; }
    const EquityFigure& now() const { return m_batches.front().front(); }
    /// On the flop and the turn. The last card of each one's board is the one that came.
    const std::vector<EquityFigure>& afterNextCard() const { return m_batches[1]; }
    /// From before the flop until now.
    std::vector<const EquityFigure*> streets() const;

    /// For a player who is ahead, whether the card ends that; for any other, whether it is an out: it takes them ahead,
    /// or from behind to level.
    bool turnsTheTables(const EquityFigure& afterCard, int player) const;

private:
    /// Figures that are counted together.
    using Batch = std::vector<EquityFigure>;

    int nextToCount() const;

    EquityEntries m_entries;
    std::vector<Batch> m_batches; ///< now, the next cards, then each earlier street from the latest
};

} // namespace parlor
