#pragma once

#include "models/poker/table/opponents/HeadsUpStrategy.h"
#include "models/poker/table/opponents/UnseenCards.h"

#include <functional>

namespace parlor {

/// Learns heads-up play by Monte Carlo counterfactual regret minimisation, with external sampling and linear weights.
/// The same seed and number of iterations give the same strategy on every platform.
class StrategyTrainer {
public:
    /// Plays against itself, towards an equilibrium; or, given a `target`, learns to beat that strategy.
    explicit StrategyTrainer(std::uint64_t seed, std::optional<HeadsUpStrategy> target = {});

    /// An iteration is one deal, explored once for each seat. `progress` gets the share that is done.
    HeadsUpStrategy train(qint64 iterations, const std::function<void(double)>& progress = {});

private:
    using Node = HeadsUpTree::Node;
    using Chances = std::array<double, HeadsUpTree::maxActions>;

    /// One player's cards in the current deal, with the outcome of each draw that they may choose.
    struct Holding {
        int bucket = 0;
        int usualDraw = 0;
        int largestDraw = 0;
        std::array<HandValue, HeadsUpTree::maxActions> values;
        std::array<int, HeadsUpTree::maxActions> strengths{};
    };

    /// The actions from `first` to `last` that a player considers, and where their numbers are kept.
    struct Choice {
        int slot;
        int first;
        int last;
    };

    void deal();
    Choice choiceAt(const Node& node) const;
    Chances currentChances(const Choice& choice) const;
    /// The chips that the learner wins from here, in one sample of the rival's play.
    double explore(const Node& node);
    double follow(const Node& node, int action);
    int sampleRival(const Choice& choice);
    int sampleTarget(const Node& node, const Choice& choice);
    /// The strategy's weights for one node and bucket.
    Chances learnedChances(int slot, int actions) const;
    HeadsUpStrategy result() const;

    const HeadsUpTree& m_tree = HeadsUpTree::standard();
    std::optional<HeadsUpStrategy> m_target;
    std::vector<float> m_regrets;
    std::vector<double> m_played;
    Random m_random;
    UnseenCards m_pack;
    std::array<Holding, 2> m_holdings;
    std::array<int, 2> m_drawn{};
    int m_learner = 0;
    bool m_triesAll = true;
    double m_weight = 1;
    double m_slipChance = 0;
};

} // namespace parlor
