#include "models/questions/StarterTree.h"

#include "models/questions/TreeFile.h"

namespace parlor {

QuestionTree starterTree() {
    return TreeFile(QStringLiteral(":/questions/starter.txt")).read()->tree;
}

} // namespace parlor
