#include "models/questions/world/play/WorldGame.h"

#include "models/questions/world/ThingFinder.h"

#include <algorithm>

namespace parlor {

namespace {

/// As many as lie between any two shipped things.
constexpr int enoughDifferences = 2;

bool goesAgainst(const Thing& thing, const RoundTurn& turn) {
    return leaningOf(thing.replies[turn.node]) * leaningOf(turn.reply) < 0;
}

} // namespace

WorldGame::WorldGame(World world, int turnLimit, std::vector<RoundTurn> turns) {
    m_rules = {true, turnLimit, noNode, mostPartingQuestions};
    m_guesser = std::make_shared<WorldGuesser>(std::move(world));
    m_turns = std::move(turns);
    advance();
}

Status WorldGame::name(const QString& text, WorldLanguage language) {
    const QString typed = text.simplified();
    if (typed.size() > longestName)
        return Failure{tr("A name can have at most %1 letters.").arg(longestName)};
    if (ThingFinder::keyOf(typed, language).isEmpty())
        return Failure{tr("A name needs a letter or a digit.")};
    if (m_stage != Stage::Stumped)
        return Success{};
    m_object = typed;
    m_language = language;
    const QList<ThingFinder::Match> known = ThingFinder(world(), language).named(typed);
    if (known.isEmpty()) {
        place();
        return Success{};
    }
    // Of the two bats, the one that fits the replies. A thing's own name counts before another thing's other name.
    const auto misfit = [this](const ThingFinder::Match& match) {
        return std::pair(!match.isMainName, reviewOf(world().topicOfThing(match.thing)).disagreements.size());
    };
    m_review = reviewOf(world().topicOfThing(std::ranges::min(known, {}, misfit).thing));
    m_stage = Stage::Known;
    return Success{};
}

bool WorldGame::canInsist() const {
    return m_stage == Stage::Known && ThingFinder::keyOf(m_object, m_language) !=
                                          ThingFinder::keyOf(world().textOf(m_review.answer, m_language), m_language);
}

void WorldGame::insist() {
    if (!canInsist())
        return;
    m_review = {};
    place();
}

std::optional<RoundTurn> WorldGame::checkedTurn() const {
    return m_stage == Stage::Asking ? worldGuesser().checkedTurn(m_turns, m_prompt) : std::nullopt;
}

WorldLesson WorldGame::lesson() const {
    WorldLesson lesson{m_object, m_language, world().keyOf(m_guesser->bestFit(m_turns)), {}};
    for (const RoundTurn& turn : m_turns) {
        if (world().isQuestion(turn.node))
            lesson.replies.insert(world().questions[turn.node].key, turn.reply);
    }
    return lesson;
}

void WorldGame::conclude() {
    m_object = world().textOf(m_prompt, WorldLanguage::English);
    m_review = reviewOf(m_prompt);
}

void WorldGame::place() {
    const std::span<const RoundTurn> turns = m_turns;
    m_rival = m_guesser->bestFit(turns.first(turnsPlayed()));
    const auto differs = [this](const RoundTurn& turn) { return goesAgainst(world().thingAt(m_rival), turn); };
    const bool isParted = m_turnsPlacing >= m_rules.placingTurns ||
                          std::ranges::count_if(turns.last(m_turnsPlacing), differs) >= enoughDifferences;
    m_prompt = isParted ? noNode : worldGuesser().partingQuestion(turns, m_rival);
    m_stage = m_prompt == noNode ? Stage::Learned : Stage::Placing;
}

RoundReview WorldGame::reviewOf(NodeId thing) const {
    const Thing& known = world().thingAt(thing);
    RoundReview review{thing, {}, {}};
    for (const RoundTurn& turn : m_turns) {
        const bool isQuestion = world().isQuestion(turn.node);
        if (isQuestion ? goesAgainst(known, turn) : turn.node == thing && turn.reply == Reply::No)
            review.disagreements.push_back(turn);
        if (isQuestion && turn.reply != Reply::DontKnow && turn.reply != known.replies[turn.node]) {
            const double leaning = leaningOf(turn.reply);
            review.toRemember.append(
                {known.key, world().questions[turn.node].key, std::max(leaning, 0.0), std::max(-leaning, 0.0)});
        }
    }
    return review;
}

} // namespace parlor
