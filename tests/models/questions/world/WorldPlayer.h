#pragma once

#include "models/common/Random.h"
#include "models/questions/world/play/WorldGame.h"

namespace parlor {

/// Thinks of a thing that has this row, and replies from it.
class WorldPlayer {
public:
    enum class Manner {
        Exact,
        Fallible, ///< does not know one reply in 25, and otherwise says yes as often as people do
    };

    WorldPlayer(Thing thing, Manner manner, std::uint64_t seed = 1)
        : m_thing(std::move(thing)), m_manner(manner), m_random(seed) {}

    Reply replyTo(const World& world, NodeId topic) {
        if (!world.isQuestion(topic))
            return world.keyOf(topic) == m_thing.key ? Reply::Yes : Reply::No;
        if (m_manner == Manner::Exact)
            return m_thing.replies[topic];
        if (m_random.chance(0.04))
            return Reply::DontKnow;
        return m_random.chance(chanceOfYes(m_thing.replies[topic])) ? Reply::Yes : Reply::No;
    }

    /// Replies for as long as the computer asks; true if it has guessed.
    bool play(WorldGame& game) {
        while (game.accepts(Reply::Yes))
            game.reply(replyTo(game.world(), game.prompt()));
        return game.stage() == WorldGame::Stage::Guessed;
    }

private:
    Thing m_thing;
    Manner m_manner;
    Random m_random;
};

inline Thing shippedThing(const QString& key) {
    return shippedWorld()->thingAt(shippedWorld()->topicOf(key));
}

/// An animal that the World does not know: much like a skunk, but from Africa.
inline Thing zorilla() {
    Thing thing = shippedThing("skunk");
    thing.key = "+zorilla";
    for (const auto& [key, reply] : {std::pair(u"africa?", Reply::Yes), std::pair(u"hotland?", Reply::Yes),
                                     std::pair(u"america?", Reply::No), std::pair(u"forest?", Reply::No)})
        thing.replies[shippedWorld()->topicOf(key)] = reply;
    return thing;
}

} // namespace parlor
