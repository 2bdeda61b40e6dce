#pragma once

#include "models/questions/tree/QuestionTree.h"

#include <QCoreApplication>

#include <array>

namespace parlor {

/// A branch as a numbered identification key. Questions are numbered from 1 in the order of the file, and each has two
/// leads: "1a. Can it fly? Yes" and "1b. Can it fly? No", or for a statement "1a. Has feathers" and "1b. Otherwise".
class TreeKey {
    Q_DECLARE_TR_FUNCTIONS(TreeKey)

public:
    struct Lead {
        QString number;
        QString text;
        QString target; ///< an answer, or "go to 2"
        bool isAnswer = false;
    };

    TreeKey(QuestionTree tree, NodeId top);

    /// None if the branch is a single answer.
    int coupletCount() const { return static_cast<int>(m_questions.size()); }
    /// Counted from 0.
    std::array<Lead, 2> couplet(int index) const;

private:
    QuestionTree m_tree;
    std::vector<NodeId> m_questions;
};

/// The key with a lead to a line, such as "1a. Has feathers: go to 2". A tree of one answer gives "1. " and the answer.
QByteArray treeAsKey(const QuestionTree& tree);

} // namespace parlor
