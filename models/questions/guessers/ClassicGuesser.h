#pragma once

#include "models/questions/guessers/Guesser.h"
#include "models/questions/tree/QuestionTree.h"

namespace parlor {

/// Walks straight down the tree from `top`, and guesses once.
class ClassicGuesser : public Guesser {
public:
    ClassicGuesser(QuestionTree tree, NodeId top) : m_tree(std::move(tree)), m_top(top) {}

    bool isQuestion(NodeId topic) const override { return m_tree[topic].isQuestion(); }
    NodeId choose(Turns turns, int turnsLeft) const override;
    Hunch hunch(Turns turns) const override;
    NodeId bestFit(Turns turns) const override { return turns.back().node; }

private:
    QuestionTree m_tree;
    NodeId m_top;
};

} // namespace parlor
