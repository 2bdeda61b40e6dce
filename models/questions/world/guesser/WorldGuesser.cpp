#include "models/questions/world/guesser/WorldGuesser.h"

#include "models/questions/world/guesser/Endgame.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor {

namespace {

/// What a guess is worth in bits, for each unit of its chance.
constexpr double bitsOfAGuess = 2;
constexpr double bitsOfALateGuess = 4;
/// A reply that is this likely to be wrong may be checked.
constexpr double leastDoubt = 0.15;
constexpr std::size_t endgameQuestions = 40;
constexpr std::size_t suspectsNamed = 3;
/// A new thing is taken to be like one of this many that fit its replies.
constexpr std::size_t likeThings = 40;

} // namespace

NodeId WorldGuesser::choose(Turns turns, int turnsLeft) const {
    const Belief belief(m_world, turns);
    if (belief.candidates().empty())
        return noNode;
    const std::vector<double> bits = belief.bitsOfQuestions();
    if (turnsLeft <= Endgame::mostTurns)
        return Endgame(m_world, belief, bestQuestions(turns, belief, bits, endgameQuestions)).bestTurn(turnsLeft);
    const std::vector<NodeId> questions = bestQuestions(turns, belief, bits, 1);
    const Belief::Candidate favourite = belief.candidates().front();
    const double bitsOfGuessing = favourite.chance * (bitsOfAGuess + bitsOfALateGuess / turnsLeft);
    return questions.empty() || bitsOfGuessing > bits[questions.front()] ? m_world.topicOfThing(favourite.thing)
                                                                         : questions.front();
}

Hunch WorldGuesser::hunch(Turns turns) const {
    const Belief belief(m_world, turns);
    Hunch hunch;
    double bits = 0;
    for (const auto& [thing, chance] : belief.candidates()) {
        bits -= chance * std::log2(chance);
        if (hunch.favourites.size() < suspectsNamed)
            hunch.favourites.push_back({m_world.topicOfThing(thing), chance});
    }
    hunch.likelyAnswers = hunch.favourites.empty() ? 0 : static_cast<int>(std::lround(std::exp2(bits)));
    return hunch;
}

std::optional<RoundTurn> WorldGuesser::checkedTurn(Turns turns, NodeId question) const {
    const auto settling =
        std::ranges::find_if(turns, [&](const RoundTurn& turn) { return m_implications.settles(turn, question); });
    return settling == turns.end() ? std::nullopt : std::optional(*settling);
}

NodeId WorldGuesser::partingQuestion(Turns turns, NodeId neighbour) const {
    const Belief belief(m_world, turns);
    const QList<Reply>& known = m_world.thingAt(neighbour).replies;
    std::vector<double> opposition(known.size());
    for (const auto& like : std::span(belief.candidates()).first(std::min(likeThings, belief.candidates().size()))) {
        for (NodeId question = 0; question < known.size(); ++question) {
            const double agreement =
                leaningOf(known[question]) * leaningOf(m_world.things[like.thing].replies[question]);
            opposition[question] += std::sqrt(like.chance) * std::max(-agreement, 0.0);
        }
    }
    for (const NodeId question : bestQuestions(turns, belief, opposition, endgameQuestions)) {
        if (!checkedTurn(turns, question))
            return question;
    }
    return noNode;
}

std::vector<NodeId> WorldGuesser::bestQuestions(Turns turns, const Belief& belief, const std::vector<double>& scores,
                                                std::size_t most) const {
    std::vector<RoundTurn> believed;
    std::ranges::copy_if(turns, std::back_inserter(believed), [&](const RoundTurn& turn) {
        return isQuestion(turn.node) && belief.doubtOf(turn) < leastDoubt;
    });
    std::vector<NodeId> ranked(scores.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, std::greater(), [&scores](NodeId question) { return scores[question]; });
    std::vector<NodeId> best;
    for (const NodeId question : ranked) {
        if (best.size() == most || scores[question] <= 0)
            break;
        if (std::ranges::count(turns, question, &RoundTurn::node) == 0 && !checkedTurn(believed, question))
            best.push_back(question);
    }
    return best;
}

} // namespace parlor
