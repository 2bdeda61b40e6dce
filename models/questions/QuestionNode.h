#pragma once

#include <QString>

namespace parlor {

/// Names a node of a QuestionTree. It stays the same through every edit, and in every copy of the tree.
using NodeId = int;
constexpr NodeId noNode = -1;

/// A yes/no question with two nodes below it, or an answer with none. A node never changes its kind.
struct QuestionNode {
    QString text;
    NodeId parent = noNode;
    NodeId yes = noNode;
    NodeId no = noNode;
    int answers = 1; ///< how many answers lie at or below this node
    int height = 0;  ///< the most questions from here to a guess

    /// True for a branch, false for a leaf.
    bool isQuestion() const { return yes != noNode; }
    /// The node that a reply of yes or no leads to.
    NodeId child(bool isYes) const { return isYes ? yes : no; }
};

} // namespace parlor
