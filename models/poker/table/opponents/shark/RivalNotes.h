#pragma once

#include "models/poker/table/opponents/HeadsUpStrategy.h"
#include "models/poker/table/opponents/shark/BucketOdds.h"
#include "models/poker/table/opponents/shark/Habit.h"
#include "models/poker/table/opponents/shark/RivalTallies.h"

namespace parlor {

/// What the Shark believes of one rival: with which hands they stay in and raise in each spot, and how they draw. It
/// is learned from public states alone. A hand that was not shown counts as every hand that it could have been.
class RivalNotes {
public:
    RivalNotes();

    /// `expert` is the strategy that the rival's play is compared with.
    void learn(const TableState& table, int seat, const HeadsUpStrategy& expert);

    /// The chance that they make that bet in that spot with a hand of that strength.
    double chanceOf(const SeenBet& bet, int strength) const;
    double chanceToDraw(int count, const BucketOdds& hand) const;

    /// From 0 for a stranger towards 1.
    double familiarity() const;
    /// From 0 to 1: how sure it is that, at a table of two, these notes foretell the rival better than Expert's own
    /// strategy does.
    double trust() const;
    const RivalTallies& tallies() const { return m_tallies; }

private:
    struct Habits {
        Habit raises;
        Habit stays; ///< when they do not raise
    };
    using DrawCounts = std::array<double, PokerHand::fullSize + 1>;

    void learnBet(const SeenBet& bet, ByStrength held);

    std::vector<Habits> m_habits;
    std::array<DrawCounts, 2 * (std::size_t{PokerHand::fullSize} + 1)> m_draws{};
    double m_oddsAgainstExpert = 1;
    RivalTallies m_tallies;
};

} // namespace parlor
