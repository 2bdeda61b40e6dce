#pragma once

#include "models/questions/tidy/TreeChange.h"

/// What mends the check-up's repeats. Each change lists every answer that goes, with the number of places that it keeps
/// elsewhere; those that keep none come first. A change is of no use if `control` asked to stop.
namespace parlor {

/// Drops the answer at all its other places, each with the question above it.
TreeChange keepOnly(const QuestionTree& tree, NodeId answer, const JobControl& control);

/// Keeps each answer at the place with the fewest questions, among those that consistent replies reach if there is one.
TreeChange keepOneOfEach(const QuestionTree& tree, const JobControl& control);

/// Drops a question that was already asked on the way to it, with the side that contradicts the first reply.
TreeChange dropRepeatedQuestion(const QuestionTree& tree, NodeId question, const JobControl& control);
TreeChange dropRepeatedQuestions(const QuestionTree& tree, const JobControl& control);

} // namespace parlor
