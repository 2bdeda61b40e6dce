#pragma once

#include "models/questions/guessers/Guesser.h"
#include "models/questions/tree/TreeIndex.h"
#include "models/records/GameRecord.h"

namespace parlor {

/// Chooses questions and guesses that survive wrong replies. It weighs every answer by how well its path fits the
/// replies so far, and asks what tells it most.
class ForgivingGuesser : public Guesser {
public:
    /// Knows all that lies at or below `top`.
    ForgivingGuesser(QuestionTree tree, NodeId top, const QList<RememberedReply>& remembered,
                     const JobControl* control = nullptr);

    bool isQuestion(NodeId topic) const override { return m_tree[topic].isQuestion(); }
    NodeId choose(Turns turns, int turnsLeft) const override;
    Hunch hunch(Turns turns) const override;
    NodeId bestFit(Turns turns) const override;

private:
    /// What people said of an answer, to a question that is not on its path.
    struct Memory {
        int entry = 0;
        int question = 0;
        double yes = 0; ///< the chance that they say yes
    };
    /// What the likely answers say to one question; for an answer, `share` is its chance.
    struct Tally {
        int topic = 0;
        int bestEntry = -1;
        double bestShare = 0;
        double share = 0;
        double bias = 0;      ///< how far the chance of a yes lies above a half
        double certainty = 0; ///< bits by which the reply is more certain than a coin's, once the answer is known
    };

    void addMemory(const RememberedReply& remembered);
    int topicOf(const RoundTurn& turn) const;
    int followReplies(Turns turns, const std::vector<int>& topics) const;
    std::vector<double> weigh(Turns turns, double discount) const;
    void weighPaths(const RoundTurn& turn, std::vector<double>& weights) const;
    void weighAnswers(const RoundTurn& turn, std::vector<double>& weights) const;
    std::vector<Tally> tally(const std::vector<double>& weights) const;
    template <typename Visit>
    void spread(const std::vector<double>& weights, double leastShare, Visit visit) const;

    QuestionTree m_tree;
    TreeIndex m_index;
    std::vector<Memory> m_memories; ///< in the order of the entries
};

} // namespace parlor
