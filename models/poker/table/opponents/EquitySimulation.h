#pragma once

#include "models/common/Random.h"
#include "models/poker/table/TableState.h"
#include "models/poker/table/opponents/HandStrength.h"

#include <vector>

namespace parlor {

/// What a call and a raise are worth to the player on turn, at any table. It deals the unseen cards many times, and for
/// each rival weighs a deal by how well it fits that rival's bets and draw, supposing roughly solid play.
class EquitySimulation {
public:
    /// `view` must outlive the simulation.
    EquitySimulation(const SeatView& view, Random& random);

    /// The chips that the move wins on average, beyond what folding leaves.
    double gainFrom(TableMove::Kind move) const;

private:
    using ByStrength = std::array<double, handStrength::steps>;

    /// A hand that a rival might have been dealt.
    struct Sample {
        int promise = 0;
        int usualDraw = 0;
        int strength = 0; ///< after that draw
    };

    /// The chances of how a rival answers the move, each by the strength with which they end.
    struct Answer {
        double folds = 0;
        ByStrength stays{};
        ByStrength raises{}; ///< a part of `stays`
        int adds = 0;        ///< the chips that staying costs them
    };

    std::vector<double> fitsOf(int rival) const;
    Answer answerOf(int rival, int level, int bets) const;

    const SeatView& m_view;
    std::vector<Sample> m_samples;
    std::array<std::vector<double>, TableState::maxSeats> m_fits;
    ByStrength m_ownChances{};
};

} // namespace parlor
