#pragma once

#include "models/common/Random.h"
#include "models/questions/tree/QuestionTree.h"

namespace parlor {

/// A pupil's copy after some lessons, each at the end of a random round and with a question of their own. The things
/// are drawn from `things`, so that pupils teach some of the same.
inline QuestionTree taughtCopy(QuestionTree tree, Random& random, int lessons, int things) {
    for (int lesson = 0; lesson < lessons; ++lesson) {
        NodeId id = tree.root();
        while (tree[id].isQuestion())
            id = tree[id].child(random.chance(0.5));
        tree.learn(id, {"new " + QString::number(random.below(things)), "Ask " + QString::number(random.next()) + '?',
                        random.chance(0.5)});
    }
    return tree;
}

} // namespace parlor
