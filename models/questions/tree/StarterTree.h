#pragma once

#include "models/questions/tree/QuestionTree.h"

namespace parlor {

/// The tree of everyday things that comes with the program.
QuestionTree starterTree();
/// True of the starter, and of a tree that games and edits have grown from it.
bool beginsLikeStarter(const QuestionTree& tree);

} // namespace parlor
