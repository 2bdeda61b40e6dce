#pragma once

#include "models/questions/tree/CheckUp.h"

namespace parlor {

/// A change that has been worked out on a copy of a tree, to be looked at before TreeEditor::adopt() makes it.
struct TreeChange {
    QuestionTree tree;
    /// The nodes of the unchanged tree that the person should see first. Empty if nothing would change.
    std::vector<Finding> touched;
    /// The nodes that show the change best in the two trees, if any one does.
    NodeId focusBefore = noNode;
    NodeId focusAfter = noNode;
};

} // namespace parlor
