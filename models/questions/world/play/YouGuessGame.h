#pragma once

#include "models/common/Random.h"
#include "models/questions/world/World.h"

#include <vector>

namespace parlor {

/// Which things the computer may think of.
struct YouGuessRules {
    QString kind;     ///< its path; empty for any
    int lastTier = 1; ///< the difficulty

    bool operator==(const YouGuessRules&) const = default;
};

/// One round in which the computer thinks of a thing and replies from its row. A step that does not fit the stage, or
/// repeats a turn, changes nothing.
class YouGuessGame {
public:
    enum class Stage { Asking, Found, OutOfTurns, GivenUp };
    static constexpr int turnLimit = 20;

    /// The seed picks the thing, unless `secret` names one that the rules allow, and the suggestions.
    YouGuessGame(std::shared_ptr<const World> world, YouGuessRules rules, std::uint64_t seed, NodeId secret = noNode);

    /// Asks a question, or guesses a thing.
    void play(NodeId topic);
    /// Marks the round as helped.
    void takeHint();
    void giveUp();

    const World& world() const { return *m_world; }
    const YouGuessRules& rules() const { return m_rules; }
    std::uint64_t seed() const { return m_seed; }
    Stage stage() const { return m_stage; }
    NodeId secret() const { return m_world->topicOfThing(m_secret); }
    const std::vector<RoundTurn>& turns() const { return m_turns; }
    bool wasPlayed(NodeId topic) const;
    bool wasHelped() const { return m_wasHelped; }
    /// How many things the rules allow.
    int thingsAtTheStart() const { return static_cast<int>(m_things.size()); }
    /// How many of them would have given every reply that was given.
    int thingsThatFit() const { return static_cast<int>(m_fitting.size()); }

    /// The question whose reply tells most about the things that fit, or a guess once no question is better.
    NodeId bestTurn() const;
    /// Questions that are worth asking, in no telling order and without the best.
    QList<NodeId> suggestions(int count) const;
    /// The round of a player who always takes bestTurn().
    std::vector<RoundTurn> bestPlay() const;

private:
    /// The questions on which the things that fit differ, the most telling first.
    QList<NodeId> tellingQuestions() const;

    std::shared_ptr<const World> m_world;
    YouGuessRules m_rules;
    std::uint64_t m_seed;
    QList<int> m_things;
    QList<int> m_fitting;
    int m_secret = 0;
    Stage m_stage = Stage::Asking;
    std::vector<RoundTurn> m_turns;
    bool m_wasHelped = false;
};

} // namespace parlor
