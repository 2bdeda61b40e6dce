#pragma once

#include "models/common/Random.h"
#include "models/poker/table/TableState.h"
#include "models/poker/table/opponents/HandStrength.h"

#include <vector>

namespace parlor {

class RivalNotes;

/// The notes on whoever sits in each chair; null for a stranger.
using KnownRivals = std::array<const RivalNotes*, TableState::maxSeats>;

/// What a call and a raise are worth to the player on turn, at any table. It deals the unseen cards many times, and for
/// each rival weighs a deal by how well it fits that rival's bets and draw, supposing roughly solid play
/// as far as their notes say nothing else.
class EquitySimulation {
public:
    /// `view` must outlive the simulation. `effort` multiplies the number of deals.
    EquitySimulation(const SeatView& view, Random& random, const KnownRivals& rivals = {}, int effort = 1);

    /// The chips that the move wins on average, beyond what folding leaves.
    double gainFrom(TableMove::Kind move) const;
    /// The chance to hold the best hand if nobody else folds; before the draw, after making the usual one.
    double chanceToWin() const { return chanceToWinWith(m_ownChances); }
    /// The same after throwing away `discards`.
    double chanceToWinAfter(CardSet discards, Random& random) const;

private:
    /// A hand that a rival might have been dealt.
    struct Sample {
        int promise = 0;
        int bucket = 0;
        int usualDraw = 0;
        /// By seat: after the usual draw, or after the one that a rival with notes has made.
        std::array<std::uint8_t, TableState::maxSeats> strength{};
    };

    /// The chances of how a rival answers the move, each by the strength with which they end.
    struct Answer {
        double folds = 0;
        ByStrength stays{};
        ByStrength raises{}; ///< a part of `stays`
        int adds = 0;        ///< the chips that staying costs them
    };

    double chanceToWinWith(const ByStrength& ownChances) const;
    const RivalNotes* notesOn(int rival) const { return m_rivals[m_view.table.seats[rival].chair]; }
    std::vector<double> fitsOf(int rival) const;
    Answer answerOf(int rival, int level, int bets) const;

    const SeatView& m_view;
    KnownRivals m_rivals;
    std::vector<Sample> m_samples;
    std::array<std::vector<double>, TableState::maxSeats> m_fits;
    ByStrength m_ownChances{};
};

} // namespace parlor
