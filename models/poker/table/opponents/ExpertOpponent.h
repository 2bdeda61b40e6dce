#pragma once

#include "models/poker/table/opponents/DrawOpponent.h"
#include "models/poker/table/opponents/EquitySimulation.h"
#include "models/poker/table/opponents/HeadsUpStrategy.h"

namespace parlor {

/// Plays a trained strategy at a table of two. With more seats, or once a player is all in, it plays from simulated
/// equity, position and pot odds.
class ExpertOpponent : public DrawOpponent {
public:
    explicit ExpertOpponent(HeadsUpStrategy strategy) : m_strategy(std::move(strategy)) {}

    MoveMix consider(const SeatView& view, Random& random) const override { return considerKnowing({}, view, random); }
    /// The same, with what is known of the rivals put into the simulation.
    MoveMix considerKnowing(const KnownRivals& rivals, const SeatView& view, Random& random) const;

private:
    MoveMix lookUp(const SeatView& view, const HeadsUpTree::Node& node) const;

    HeadsUpStrategy m_strategy;
};

} // namespace parlor
