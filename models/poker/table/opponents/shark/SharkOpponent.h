#pragma once

#include "models/poker/table/opponents/ExpertOpponent.h"
#include "models/poker/table/opponents/shark/RivalNotes.h"

namespace parlor {

/// Starts as Expert, keeps notes on whoever sits in each chair, and leans on them. At a table of two it plays a
/// counter to the rival's habits; with more seats it puts them into Expert's simulation.
class SharkOpponent : public DrawOpponent {
public:
    MoveMix consider(const SeatView& view, Random& random) const override;
    void observe(std::span<const TableState> hands) override;

    RivalTallies talliesOf(int chair) const;

private:
    struct Rival {
        RivalNotes notes;
        mutable std::optional<HeadsUpStrategy> counter; ///< worked out when it is first needed
        int counterLastsUntil = 0;                      ///< a number of hands
    };

    const HeadsUpStrategy& strategyAgainst(int chair) const;

    HeadsUpStrategy m_expert = HeadsUpStrategy::shipped();
    std::array<std::optional<Rival>, TableState::maxSeats> m_rivals;
};

} // namespace parlor
