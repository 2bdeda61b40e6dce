#pragma once

#include "models/questions/world/guesser/Belief.h"

namespace parlor {

/// With a few turns left, bits are no longer the point: only a right guess in time counts. This plays the last turns
/// through, over the likeliest things and the most telling questions, and finds the turn that wins most often.
class Endgame {
public:
    static constexpr int mostTurns = 5;

    /// `questions` are those that may be asked, at most 64.
    Endgame(const World& world, const Belief& belief, const std::vector<NodeId>& questions);

    NodeId bestTurn(int turnsLeft) const;

private:
    static constexpr std::size_t thingCount = 32;
    using Weights = std::array<float, thingCount>;

    struct Question {
        NodeId topic = noNode;
        Weights yes{};   ///< each thing's chance of a yes
        Weights noise{}; ///< and the bits of that chance
    };
    struct Outlook {
        float wins = 0;
        NodeId turn = noNode;
    };

    /// `asked` has a bit for each of the questions; `breadth` of the others are tried.
    Outlook outlook(const Weights& weights, std::uint64_t asked, int turnsLeft, int breadth) const;
    std::vector<int> mostTelling(const Weights& weights, std::uint64_t asked, int count) const;

    std::array<NodeId, thingCount> m_things{};
    Weights m_weights{};
    std::vector<Question> m_questions;
};

} // namespace parlor
