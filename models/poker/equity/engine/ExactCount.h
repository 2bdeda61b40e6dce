#pragma once

#include "models/poker/equity/engine/FamilyCount.h"

namespace parlor {

/// Works out a matchup's equities exactly, over every deal and every board.
///
/// It first settles every showdown by ranks alone, as if there were no flushes. Then, for each suit, it goes through
/// the boards with three or more of that suit, and adds the difference that flushes make; no board has three of two
/// suits. Each of these counts needs to know little of suits, so thousands of deals and boards go at one stroke.
class ExactCount {
public:
    /// About an hour of one core.
    static constexpr double mostSteps = 4e12;

    /// Only plans the work, which is quick.
    explicit ExactCount(const Matchup& matchup, const EquityOrder& order = {});

    /// Roughly, the nanoseconds that one core needs.
    double steps() const { return m_steps; }
    bool isWithinReach() const { return m_steps <= mostSteps; }
    /// Nothing if it was stopped.
    std::optional<Equities> run(JobControl& control) const;

private:
    struct Family {
        FamilyCount count;
        int times; ///< it stands for this many suits
    };

    void plan(const BoardFamily& family, int times);

    Matchup m_matchup;
    EquityOrder m_order;
    std::vector<Family> m_families;
    double m_steps = 0;
};

} // namespace parlor
