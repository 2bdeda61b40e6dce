#include "models/questions/world/guesser/Belief.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor {

namespace {

constexpr std::array priorOfTier{8.0, 2.0, 1.0};
/// Whoever has taught a thing will try it again.
constexpr double priorOfTaught = 16;
constexpr double negligibleChance = 1e-6;

/// How much likelier than tosses of a coin the replies to the questions are, if this is the thing.
double fitOf(const World& world, const Thing& thing, std::span<const RoundTurn> turns) {
    double fit = 1;
    for (const RoundTurn& turn : turns) {
        if (world.isQuestion(turn.node))
            fit *= 1 + leaningOf(turn.reply) * (2 * chanceOfYes(thing.replies[turn.node]) - 1);
    }
    return fit;
}

} // namespace

double bitsOfCoin(double chance) {
    return -chance * std::log2(chance) - (1 - chance) * std::log2(1 - chance);
}

int nearestThing(const World& world, std::span<const RoundTurn> turns) {
    std::vector<double> fits;
    fits.reserve(world.things.size());
    for (const Thing& thing : world.things)
        fits.push_back(thing.isTaught ? 0 : fitOf(world, thing, turns));
    return static_cast<int>(std::ranges::max_element(fits) - fits.begin());
}

Belief::Belief(const World& world, std::span<const RoundTurn> turns) : m_world(world) {
    std::vector<double> weights;
    weights.reserve(world.things.size());
    for (const Thing& thing : world.things)
        weights.push_back((thing.isTaught ? priorOfTaught : priorOfTier.at(thing.tier - 1)) *
                          fitOf(world, thing, turns));
    for (const RoundTurn& turn : turns) {
        if (!world.isQuestion(turn.node))
            weights[world.thingOfTopic(turn.node)] = 0;
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (int thing = 0; thing < std::ssize(weights); ++thing) {
        if (weights[thing] > negligibleChance * total)
            m_candidates.push_back({thing, weights[thing] / total});
    }
    std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::chance);
}

std::vector<double> Belief::bitsOfQuestions() const {
    using Shares = std::array<double, replyCodes.size()>;
    std::vector<Shares> shares(m_world.questions.size());
    for (const auto& [thing, chance] : m_candidates) {
        Shares* ofQuestion = shares.data();
        for (const Reply reply : m_world.things[thing].replies)
            (*ofQuestion++)[static_cast<std::size_t>(reply)] += chance;
    }
    // What is uncertain about the reply, less what would stay uncertain even if the thing were known.
    std::vector<double> bits;
    for (const Shares& ofQuestion : shares) {
        double all = 0;
        double yes = 0;
        double noise = 0;
        for (std::size_t reply = 0; reply < ofQuestion.size(); ++reply) {
            const double chance = chanceOfYes(static_cast<Reply>(reply));
            all += ofQuestion[reply];
            yes += ofQuestion[reply] * chance;
            noise += ofQuestion[reply] * bitsOfCoin(chance);
        }
        bits.push_back(bitsOfCoin(yes / all) - noise / all);
    }
    return bits;
}

double Belief::doubtOf(const RoundTurn& turn) const {
    double doubt = 0;
    for (const auto& [thing, chance] : m_candidates) {
        if (leaningOf(m_world.things[thing].replies[turn.node]) * leaningOf(turn.reply) <= 0)
            doubt += chance;
    }
    return doubt;
}

} // namespace parlor
