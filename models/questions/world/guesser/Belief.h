#pragma once

#include "models/questions/world/World.h"

#include <span>
#include <vector>

namespace parlor {

/// The bits in a toss of a coin that says yes with this chance.
double bitsOfCoin(double chance);

/// The shipped thing whose replies are most like those given to the questions, however little known it is.
int nearestThing(const World& world, std::span<const RoundTurn> turns);

/// How likely each thing is after some turns: its tier, times how well each reply fits its row.
class Belief {
public:
    struct Candidate {
        int thing = 0;
        double chance = 0;
    };

    Belief(const World& world, std::span<const RoundTurn> turns);

    /// The likeliest first. Things that were guessed in vain, or are too unlikely to matter, are left out.
    const std::vector<Candidate>& candidates() const { return m_candidates; }
    /// For each question, how many bits its reply is expected to tell.
    std::vector<double> bitsOfQuestions() const;
    /// The chance that the thing's own reply to the turn's question does not lean the way that the person's did.
    double doubtOf(const RoundTurn& turn) const;

private:
    const World& m_world;
    std::vector<Candidate> m_candidates;
};

} // namespace parlor
