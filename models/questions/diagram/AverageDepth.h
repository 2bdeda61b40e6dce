#pragma once

#include "models/questions/tree/QuestionTree.h"

namespace parlor {

/// The questions before a guess, on average over the answers.
double averageDepth(const QuestionTree& tree);
/// That of the most even tree with so many answers, which no other tree beats.
double leastAverageDepth(int answers);

} // namespace parlor
