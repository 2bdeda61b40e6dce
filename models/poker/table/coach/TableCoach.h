#pragma once

#include "models/poker/table/HandRecord.h"
#include "models/poker/table/opponents/ExpertOpponent.h"

namespace parlor {

/// What the Coach says about one decision.
struct TableAdvice {
    /// Why the first of the moves is right.
    enum class Reason {
        None,
        TooDear,       ///< fold: the chance is below what the pot odds ask
        TroubleAhead,  ///< fold although it is not
        WorthThePrice, ///< call: the chance meets the pot odds
        MayImprove,    ///< call before the draw although it does not
        CatchesBluffs, ///< the same after the draw
        FreeToStay,
        Trap, ///< check a hand that is probably best
        Ahead,
        Pressure, ///< raise before the draw with less than a fair share
        Bluff,
        ThinValue, ///< bet a pair or better after the draw with less than a fair share
        KeepMade,
        KeepKicker,
        KeepFour,
        KeepHighCards,
        KeepNothing,
        PatHand,
        PatBluff
    };

    double chance = 0; ///< to hold the best hand if nobody else folds; at the draw, with the marked discards
    MoveMix moves;     ///< what Expert would do, the likeliest first; empty until the turn comes
    Reason reason = Reason::None;
};

/// A decision of the person's that Expert would not have made.
struct CostlyDecision {
    SeatView view; ///< just before it
    TableMove made;
    TableAdvice advice;
    int chips = 0; ///< what it loses on average, beside the advised move
};

/// Advises one seat from what that seat can see.
class TableCoach {
public:
    /// For the player on turn, or one who awaits the draw. The same `seed` gives the same advice.
    TableAdvice advise(const SeatView& view, CardSet marked, std::uint64_t seed) const;
    /// Judges by what could be known at the time, not by how the cards fell. Nothing if no decision cost a chip.
    std::optional<CostlyDecision> costliestIn(const HandRecord& record) const;

private:
    CostlyDecision judge(const SeatView& view, const TableMove& made, std::uint64_t seed) const;

    ExpertOpponent m_expert{HeadsUpStrategy::shipped()};
};

} // namespace parlor
