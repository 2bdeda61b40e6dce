#pragma once

#include "models/common/JobControl.h"
#include "models/questions/tree/QuestionTree.h"

#include <vector>

namespace parlor {

/// A node that the tree's author may want to look at.
struct Finding {
    NodeId node = noNode;
    int place = 0;  ///< in the order of the file, from 0
    int number = 0; ///< what its list counts
};

/// What is odd about a tree.
struct CheckUp {
    static constexpr int fairDepth = 20;

    /// Every occurrence, with those of one answer together; `number` is how many there are of it.
    std::vector<Finding> repeatedAnswers;
    /// An answer counts once, however many places it has.
    int repeatedAnswerCount = 0;
    /// Questions that were already asked on the way to them; `number` is the place of the earlier one.
    std::vector<Finding> repeatedQuestions;
    /// Answers more than fairDepth questions deep; `number` is their depth.
    std::vector<Finding> deepAnswers;

    static CheckUp of(const QuestionTree& tree, const JobControl* control = nullptr);
};

/// The nodes whose text holds `words`, whatever the letter case and accents: first those that hold nothing else, then
/// the rest, each in the order of the file. `number` is their depth.
std::vector<Finding> searchTree(const QuestionTree& tree, const QString& words, const JobControl* control = nullptr);

} // namespace parlor
