#pragma once

#include "models/questions/tree/QuestionTree.h"

#include <QByteArray>

namespace parlor {

/// The tree as a Graphviz digraph: questions are boxes, answers ellipses, and edges say yes or no. A text is cut
/// after 1,000 characters.
QByteArray treeAsDot(const QuestionTree& tree);

/// The tree with one node a line, indented by its depth. Past 64 levels the indentation stops growing and the line
/// states its depth, so that the size stays in proportion to the tree.
QByteArray treeAsOutline(const QuestionTree& tree);

/// The tree as nested objects: {"question": …, "yes": …, "no": …} and {"answer": …}.
QByteArray treeAsJson(const QuestionTree& tree);

} // namespace parlor
