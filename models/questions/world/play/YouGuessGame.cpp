#include "models/questions/world/play/YouGuessGame.h"

#include <algorithm>
#include <cmath>

namespace parlor {

namespace {

/// A kind with fewer things than this at the chosen difficulty takes in the next tier.
constexpr int fewestThings = 8;
constexpr int questionsWorthAsking = 24;

} // namespace

YouGuessGame::YouGuessGame(std::shared_ptr<const World> world, YouGuessRules rules, std::uint64_t seed, NodeId secret)
    : m_world(std::move(world)), m_rules(std::move(rules)), m_seed(seed) {
    if (std::ranges::count(m_world->kinds, m_rules.kind, &Kind::path) == 0)
        m_rules.kind.clear();
    m_rules.lastTier = std::clamp(m_rules.lastTier, 1, Thing::lastTier);
    for (int tier = m_rules.lastTier; tier <= Thing::lastTier && m_things.size() < fewestThings; ++tier)
        m_things = m_world->thingsOf(m_rules.kind, tier);
    m_fitting = m_things;
    m_secret =
        m_things.contains(m_world->thingOfTopic(secret)) ? m_world->thingOfTopic(secret) : Random(seed).pick(m_things);
}

void YouGuessGame::play(NodeId topic) {
    if (m_stage != Stage::Asking || wasPlayed(topic))
        return;
    const auto replyOf = [&](int thing) {
        if (m_world->isQuestion(topic))
            return m_world->things[thing].replies[topic];
        return m_world->topicOfThing(thing) == topic ? Reply::Yes : Reply::No;
    };
    m_turns.push_back({topic, replyOf(m_secret)});
    m_fitting.removeIf([&](int thing) { return replyOf(thing) != m_turns.back().reply; });
    if (topic == secret())
        m_stage = Stage::Found;
    else if (m_turns.size() == turnLimit)
        m_stage = Stage::OutOfTurns;
}

void YouGuessGame::takeHint() {
    m_wasHelped = m_wasHelped || m_stage == Stage::Asking;
}

void YouGuessGame::giveUp() {
    if (m_stage == Stage::Asking)
        m_stage = Stage::GivenUp;
}

bool YouGuessGame::wasPlayed(NodeId topic) const {
    return std::ranges::count(m_turns, topic, &RoundTurn::node) > 0;
}

NodeId YouGuessGame::bestTurn() const {
    // Of two things, a guess tells as much as any question, and may be right.
    const QList<NodeId> questions = m_fitting.size() > 2 ? tellingQuestions() : QList<NodeId>();
    return questions.value(0, m_world->topicOfThing(m_fitting.first()));
}

QList<NodeId> YouGuessGame::suggestions(int count) const {
    QList<NodeId> questions = tellingQuestions().mid(1, questionsWorthAsking);
    // With one thing left no question tells the computer anything, but those that say yes still tell the player.
    for (NodeId question = 0; m_fitting.size() == 1 && m_world->isQuestion(question); ++question) {
        if (m_world->things[m_secret].replies[question] == Reply::Yes && !wasPlayed(question))
            questions.append(question);
    }
    Random(m_seed + m_turns.size()).shuffle(questions);
    return questions.mid(0, count);
}

std::vector<RoundTurn> YouGuessGame::bestPlay() const {
    YouGuessGame best(m_world, m_rules, m_seed, secret());
    while (best.stage() == Stage::Asking)
        best.play(best.bestTurn());
    return best.turns();
}

QList<NodeId> YouGuessGame::tellingQuestions() const {
    std::vector<std::array<int, replyCodes.size()>> counts(m_world->questions.size());
    for (const int thing : m_fitting) {
        auto ofQuestion = counts.begin();
        for (const Reply reply : m_world->things[thing].replies)
            ++(*ofQuestion++)[static_cast<std::size_t>(reply)];
    }
    QList<NodeId> questions;
    std::vector<double> bitsLeft(counts.size());
    for (NodeId question = 0; m_world->isQuestion(question); ++question) {
        for (const int count : counts[question])
            bitsLeft[question] += count * std::log2(std::max(count, 1));
        if (std::ranges::max(counts[question]) < m_fitting.size())
            questions.append(question);
    }
    std::ranges::stable_sort(questions, {}, [&bitsLeft](NodeId question) { return bitsLeft[question]; });
    return questions;
}

} // namespace parlor
