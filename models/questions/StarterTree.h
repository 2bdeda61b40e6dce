#pragma once

#include "models/questions/QuestionTree.h"

namespace parlor {

/// The tree of everyday things that comes with the program.
QuestionTree starterTree();

} // namespace parlor
