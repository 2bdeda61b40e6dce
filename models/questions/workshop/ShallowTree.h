#pragma once

#include "models/common/JobControl.h"
#include "models/questions/tree/QuestionTree.h"
#include "models/questions/workshop/Traits.h"

#include <optional>

namespace parlor {

struct BuildOptions {
    /// A thing with no reply to a question goes on both sides until there are this many of it, and then on the larger
    /// side. With 0, a question is only asked where every thing has a reply to it.
    int maxCopies = 8;
    /// Parts things that no question tells apart, with %1 for a thing. Empty for "Is it %1?" in the program's language.
    QString namingQuestion = {};
};

struct BuiltTree {
    QuestionTree tree;
    /// The groups of things that no question tells apart, in order.
    std::vector<std::vector<int>> alike;
    /// The mean number of questions before an answer.
    double averageDepth = 0;
};

/// A tree of every thing, as shallow on average as a quick search finds. Nothing if there is no thing, or if `control`
/// asks to stop.
std::optional<BuiltTree> buildShallowTree(const Traits& traits, const BuildOptions& options, JobControl& control);

} // namespace parlor
