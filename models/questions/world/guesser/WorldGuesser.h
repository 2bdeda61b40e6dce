#pragma once

#include "models/questions/guessers/Guesser.h"
#include "models/questions/world/guesser/Belief.h"
#include "models/questions/world/guesser/Implications.h"

namespace parlor {

/// Weighs every thing of the World by how well its row fits the replies, and asks what tells it most. A question that
/// a firm reply has settled is asked only if that reply is in doubt.
class WorldGuesser : public Guesser {
public:
    explicit WorldGuesser(World world) : m_world(std::move(world)), m_implications(m_world) {}

    const World& world() const { return m_world; }

    bool isQuestion(NodeId topic) const override { return m_world.isQuestion(topic); }
    NodeId choose(Turns turns, int turnsLeft) const override;
    Hunch hunch(Turns turns) const override;
    NodeId bestFit(Turns turns) const override { return m_world.topicOfThing(nearestThing(m_world, turns)); }

    /// The turn whose reply has settled `question`, so that to ask it is to check that reply.
    std::optional<RoundTurn> checkedTurn(Turns turns, NodeId question) const;
    /// The question on which a thing that fits the turns is likeliest to differ from `neighbour`; noNode if none is.
    NodeId partingQuestion(Turns turns, NodeId neighbour) const;

private:
    /// The `most` questions with the highest scores that are neither asked nor settled, the best first.
    std::vector<NodeId> bestQuestions(Turns turns, const Belief& belief, const std::vector<double>& scores,
                                      std::size_t most) const;

    World m_world;
    Implications m_implications;
};

} // namespace parlor
