#include "models/questions/world/guesser/Endgame.h"

#include <algorithm>
#include <numeric>

namespace parlor {

namespace {

constexpr int firstBreadth = 6;
constexpr int laterBreadth = 2;
/// A win counts a little less for each turn that it takes, or a guesser that is sure would go on asking.
constexpr float haste = 0.98F;

} // namespace

Endgame::Endgame(const World& world, const Belief& belief, const std::vector<NodeId>& questions) {
    for (const NodeId question : questions)
        m_questions.push_back({question});
    for (std::size_t place = 0; place < std::min(thingCount, belief.candidates().size()); ++place) {
        const auto [thing, chance] = belief.candidates()[place];
        m_things.at(place) = world.topicOfThing(thing);
        m_weights.at(place) = static_cast<float>(chance);
        for (Question& question : m_questions) {
            const double yes = chanceOfYes(world.things[thing].replies[question.topic]);
            question.yes.at(place) = static_cast<float>(yes);
            question.noise.at(place) = static_cast<float>(bitsOfCoin(yes));
        }
    }
}

NodeId Endgame::bestTurn(int turnsLeft) const {
    return outlook(m_weights, 0, turnsLeft, firstBreadth).turn;
}

Endgame::Outlook Endgame::outlook(const Weights& weights, std::uint64_t asked, int turnsLeft, int breadth) const {
    const auto favourite = static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin());
    Outlook best{weights[favourite], m_things[favourite]};
    if (turnsLeft <= 1 || best.wins <= 0)
        return best;
    const auto later = [&](const Weights& left, std::uint64_t nowAsked) {
        return haste * outlook(left, nowAsked, turnsLeft - 1, laterBreadth).wins;
    };
    Weights others = weights;
    others[favourite] = 0;
    best.wins += later(others, asked);
    for (const int place : mostTelling(weights, asked, breadth)) {
        Weights ifYes;
        Weights ifNo;
        std::ranges::transform(weights, m_questions[place].yes, ifYes.begin(), std::multiplies());
        std::ranges::transform(weights, ifYes, ifNo.begin(), std::minus());
        const std::uint64_t nowAsked = asked | std::uint64_t{1} << place;
        if (const float wins = later(ifYes, nowAsked) + later(ifNo, nowAsked); wins > best.wins)
            best = {wins, m_questions[place].topic};
    }
    return best;
}

std::vector<int> Endgame::mostTelling(const Weights& weights, std::uint64_t asked, int count) const {
    const float all = std::accumulate(weights.begin(), weights.end(), 0.0F);
    const auto mean = [&](const Weights& values) {
        return std::inner_product(weights.begin(), weights.end(), values.begin(), 0.0F) / all;
    };
    std::vector<std::pair<double, int>> ranking;
    for (int place = 0; place < std::ssize(m_questions); ++place) {
        if ((asked >> place & 1) == 0)
            ranking.emplace_back(mean(m_questions[place].noise) - bitsOfCoin(mean(m_questions[place].yes)), place);
    }
    std::vector<int> places(std::min<std::size_t>(count, ranking.size()));
    std::ranges::partial_sort(ranking, ranking.begin() + std::ssize(places));
    for (std::size_t rank = 0; rank < places.size(); ++rank)
        places[rank] = ranking[rank].second;
    return places;
}

} // namespace parlor
