#pragma once

#include "models/questions/world/World.h"

#include <span>
#include <vector>

namespace parlor {

/// Turns as they are stored, such as "alive?=y" and "owl=n".
inline QStringList turnsAsText(const World& world, std::span<const RoundTurn> turns) {
    QStringList texts;
    for (const RoundTurn& turn : turns)
        texts.append(world.keyOf(turn.node) + u'=' + replyCodes.at(static_cast<std::size_t>(turn.reply)));
    return texts;
}

/// Leaves out the turns about what this edition of the World does not have.
inline std::vector<RoundTurn> turnsOfText(const World& world, const QStringList& texts) {
    std::vector<RoundTurn> turns;
    for (const QString& text : texts) {
        const NodeId topic = world.topicOf(text.section(u'=', 0, -2));
        if (const std::optional<Reply> reply = replyOfCode(text.section(u'=', -1)); reply && topic != noNode)
            turns.push_back({topic, *reply});
    }
    return turns;
}

} // namespace parlor
