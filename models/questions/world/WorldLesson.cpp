#include "models/questions/world/WorldLesson.h"

#include "models/questions/world/ThingFinder.h"
#include "models/questions/world/guesser/Belief.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace parlor {

namespace {

/// The table counts as this many people, so that one slip softens a reply and never turns it round.
constexpr double tableWeight = 2;

Reply nearestReply(double chance) {
    return std::ranges::min({Reply::Yes, Reply::Probably, Reply::DontKnow, Reply::ProbablyNot, Reply::No}, {},
                            [chance](Reply reply) { return std::abs(chanceOfYes(reply) - chance); });
}

void blend(Reply& known, double yes, double no) {
    known = nearestReply((tableWeight * chanceOfYes(known) + yes) / (tableWeight + yes + no));
}

/// The neighbour's replies, but less firm where the things of its kind disagree: the new thing may be like any of them.
QList<Reply> inheritedReplies(const World& world, const Thing& neighbour) {
    std::vector<double> sums(world.questions.size());
    const QList<int> kin = world.thingsOf(neighbour.kind);
    for (const int thing : kin) {
        for (std::size_t question = 0; question < sums.size(); ++question)
            sums[question] += chanceOfYes(world.things[thing].replies[static_cast<qsizetype>(question)]);
    }
    QList<Reply> replies;
    for (const double sum : sums)
        replies.append(nearestReply((chanceOfYes(neighbour.replies[replies.size()]) + sum / kin.size()) / 2));
    return replies;
}

std::vector<RoundTurn> turnsOf(const World& world, const WorldLesson& lesson) {
    std::vector<RoundTurn> turns;
    for (auto reply = lesson.replies.begin(); reply != lesson.replies.end(); ++reply) {
        if (const NodeId question = world.topicOf(QString(reply.key() + u'?')); question != noNode)
            turns.push_back({question, reply.value()});
    }
    return turns;
}

Thing taughtThing(const World& shipped, const WorldLesson& lesson) {
    const std::vector<RoundTurn> turns = turnsOf(shipped, lesson);
    const NodeId stored = shipped.topicOf(lesson.neighbour);
    const Thing& neighbour = stored != noNode ? shipped.thingAt(stored) : shipped.things[nearestThing(shipped, turns)];
    Thing thing{lesson.key(), {}, neighbour.kind, 1, true, inheritedReplies(shipped, neighbour), {}, 0};
    const ThingName name = ThingName::of(lesson.name, lesson.language);
    thing.name.fill({{}, name.word, false, {}});
    thing.name.at(static_cast<std::size_t>(lesson.language)) = name;
    for (const RoundTurn& turn : turns)
        thing.replies[turn.node] = turn.reply;
    return thing;
}

} // namespace

QString WorldLesson::key() const {
    const QString plain = ThingFinder::keyOf(name, language);
    return u'+' + (plain.isEmpty() ? name : plain);
}

World withLessons(const World& shipped, const QList<WorldLesson>& lessons, const QList<RememberedReply>& replies) {
    World world = shipped;
    for (const WorldLesson& lesson : lessons) {
        // A later edition may have come to know the thing itself.
        const QString word = ThingName::of(lesson.name, lesson.language).word;
        const auto same = std::ranges::find_if(shipped.things, [&](const Thing& thing) {
            const QString& other = thing.name.in(lesson.language).word;
            return other.size() == word.size() && other.compare(word, Qt::CaseInsensitive) == 0;
        });
        if (same == shipped.things.end()) {
            world.things.append(taughtThing(shipped, lesson));
            continue;
        }
        for (const auto& [question, reply] : turnsOf(shipped, lesson)) {
            blend(world.things[same - shipped.things.begin()].replies[question], std::max(leaningOf(reply), 0.0),
                  std::max(-leaningOf(reply), 0.0));
        }
    }
    QHash<QString, NodeId> topics;
    for (NodeId topic = 0; !replies.isEmpty() && topic < world.topicOfThing(world.things.size()); ++topic)
        topics.insert(world.keyOf(topic), topic);
    for (const RememberedReply& reply : replies) {
        const NodeId thing = topics.value(reply.answer, noNode);
        const NodeId question = topics.value(reply.question + u'?', noNode);
        if (question != noNode && !world.isQuestion(thing))
            blend(world.things[world.thingOfTopic(thing)].replies[question], reply.yes, reply.no);
    }
    return world;
}

} // namespace parlor
