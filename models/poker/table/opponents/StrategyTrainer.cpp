#include "models/poker/table/opponents/StrategyTrainer.h"

#include "models/poker/table/opponents/StartingHand.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor {

namespace {

/// Each stage of the training counts for more than the one before.
constexpr int trainingStages = 200;
/// The rival now and then slips into any action, so that the learner also finds answers to poor play.
constexpr double firstSlipChance = 0.3;
constexpr double lastSlipChance = 0.003;
/// An action that has lost this many chips is tried again only in one deal of so many.
constexpr double hopelessRegret = -1000;
constexpr int dealsPerFullSearch = 16;
/// An action that is rarer than this is a trace of the early stages.
constexpr double rarestAction = 0.02;

} // namespace

StrategyTrainer::StrategyTrainer(std::uint64_t seed, std::optional<HeadsUpStrategy> target)
    : m_target(std::move(target)), m_regrets(m_tree.slotCount()), m_played(m_tree.slotCount()), m_random(seed) {}

HeadsUpStrategy StrategyTrainer::train(qint64 iterations, const std::function<void(double)>& progress) {
    qint64 done = 0;
    for (int stage = 1; stage <= trainingStages; ++stage) {
        m_weight = stage;
        m_slipChance = std::max(lastSlipChance, firstSlipChance / stage);
        for (; done < iterations * stage / trainingStages; ++done) {
            m_triesAll = done % dealsPerFullSearch == 0;
            deal();
            for (m_learner = 0; m_learner < 2; ++m_learner)
                explore(m_tree.root());
        }
        if (progress)
            progress(static_cast<double>(stage) / trainingStages);
    }
    return result();
}

void StrategyTrainer::deal() {
    m_pack.gather();
    for (Holding& holding : m_holdings) {
        const StartingHand hand(m_pack.dealFive(m_random));
        const FiveCards replacements = m_pack.dealFive(m_random);
        holding.bucket = hand.bucket();
        holding.usualDraw = hand.usualDraw();
        holding.largestDraw = hand.largestDraw();
        for (int count = 0; count <= holding.largestDraw; ++count) {
            holding.values[count] = hand.valueAfter(count, replacements);
            holding.strengths[count] = handStrength::of(holding.values[count]);
        }
    }
}

StrategyTrainer::Choice StrategyTrainer::choiceAt(const Node& node) const {
    const Holding& holding = m_holdings[node.player];
    if (node.phase == TableState::Drawing)
        return {node.slotOf(holding.bucket), 0, holding.largestDraw};
    const int strength = holding.strengths[node.drawn];
    // Such hands are too rare to learn from, and too good to fold.
    const bool mayFold = node.next[TableMove::Fold] != 0 && strength < handStrength::fullHouse;
    return {node.slotOf(node.phase == TableState::LastBetting ? strength : holding.bucket),
            mayFold ? TableMove::Fold : TableMove::Call,
            node.next[TableMove::Raise] != 0 ? TableMove::Raise : TableMove::Call};
}

StrategyTrainer::Chances StrategyTrainer::currentChances(const Choice& choice) const {
    Chances chances{};
    double total = 0;
    for (int action = choice.first; action <= choice.last; ++action) {
        // Twice the regret if it is positive, without a branch that would wait for memory.
        const double regret = m_regrets[choice.slot + action];
        total += chances[action] = regret + std::abs(regret) + 1e-9;
    }
    const double scale = 1 / total;
    for (double& chance : chances)
        chance *= scale;
    return chances;
}

double StrategyTrainer::explore(const Node& node) {
    const Choice choice = choiceAt(node);
    if (node.player != m_learner)
        return follow(node, m_target ? sampleTarget(node, choice) : sampleRival(choice));

    const Chances chances = currentChances(choice);
    const auto isTried = [&](int action) {
        return m_triesAll || chances[action] > 1e-6 || m_regrets[choice.slot + action] > hopelessRegret * m_weight;
    };
    Chances values{};
    double mean = 0;
    for (int action = choice.first; action <= choice.last; ++action) {
        values[action] = isTried(action) ? follow(node, action) : 0;
        mean += chances[action] * values[action];
    }
    for (int action = choice.first; action <= choice.last; ++action) {
        if (isTried(action))
            m_regrets[choice.slot + action] += static_cast<float>(m_weight * (values[action] - mean));
    }
    return mean;
}

double StrategyTrainer::follow(const Node& node, int action) {
    if (node.phase == TableState::Drawing)
        m_drawn[node.player] = action;
    const Node& next = m_tree.after(node, action);
    if (next.phase != TableState::Over)
        return explore(next);
    if (!next.showdown)
        return next.player == m_learner ? next.stake : -next.stake;
    const HandValue own = m_holdings[m_learner].values[m_drawn[m_learner]];
    const HandValue rival = m_holdings[1 - m_learner].values[m_drawn[1 - m_learner]];
    return next.stake * ((own > rival ? 1 : 0) - (own < rival ? 1 : 0));
}

int StrategyTrainer::sampleRival(const Choice& choice) {
    const Chances chances = currentChances(choice);
    const double point = m_random.fraction();
    double reached = 0;
    int chosen = choice.first;
    for (int action = choice.first; action <= choice.last; ++action) {
        m_played[choice.slot + action] += m_weight * chances[action];
        reached += chances[action];
        chosen += reached <= point ? 1 : 0;
    }
    if (m_random.chance(m_slipChance))
        return choice.first + m_random.below(choice.last - choice.first + 1);
    return std::min(chosen, choice.last);
}

int StrategyTrainer::sampleTarget(const Node& node, const Choice& choice) {
    int total = 0;
    for (int action = choice.first; action <= choice.last; ++action)
        total += m_target->weight(choice.slot + action);
    if (total == 0)
        return node.phase == TableState::Drawing ? m_holdings[node.player].usualDraw : int{TableMove::Call};
    int action = choice.first;
    for (int left = static_cast<int>(m_random.fraction() * total);
         (left -= m_target->weight(choice.slot + action)) >= 0;)
        ++action;
    return action;
}

StrategyTrainer::Chances StrategyTrainer::learnedChances(int slot, int actions) const {
    Chances chances{};
    if (m_target) {
        // A fixed target has a best answer, which needs no mixing.
        const std::span regrets = std::span(m_regrets).subspan(slot, actions);
        if (const auto best = std::ranges::max_element(regrets); *best > 0)
            chances[best - regrets.begin()] = 1;
        return chances;
    }
    const std::span played = std::span(m_played).subspan(slot, actions);
    const double total = std::accumulate(played.begin(), played.end(), 0.0);
    for (int action = 0; action < actions; ++action)
        chances[action] = played[action] > rarestAction * total ? played[action] / total : 0;
    return chances;
}

HeadsUpStrategy StrategyTrainer::result() const {
    QByteArray weights(m_tree.slotCount(), 0);
    for (const Node& node : m_tree.nodes()) {
        for (int bucket = 0; bucket < node.bucketCount(); ++bucket) {
            const Chances chances = learnedChances(node.slotOf(bucket), node.actions);
            for (int action = 0; action < node.actions; ++action)
                weights[node.slotOf(bucket) + action] = static_cast<char>(std::lround(255 * chances[action]));
        }
    }
    return HeadsUpStrategy(weights);
}

} // namespace parlor
