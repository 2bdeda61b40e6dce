#include "models/questions/tree/StarterTree.h"

#include "models/questions/files/TreeFile.h"

namespace parlor {

QuestionTree starterTree() {
    return TreeFile(QStringLiteral(":/questions/starter.txt")).read()->tree;
}

bool beginsLikeStarter(const QuestionTree& tree) {
    static const QString firstQuestion = [] {
        const QuestionTree starter = starterTree();
        return starter[starter.root()].text;
    }();
    return tree[tree.root()].text == firstQuestion;
}

} // namespace parlor
