#include "models/questions/diagram/AverageDepth.h"

#include <bit>

namespace parlor {

double averageDepth(const QuestionTree& tree) {
    qint64 total = 0;
    tree.walk(tree.root(), [&](NodeId id, int depth) {
        total += tree[id].isQuestion() ? 0 : depth;
        return true;
    });
    return static_cast<double>(total) / tree.answerCount();
}

double leastAverageDepth(int answers) {
    // Each answer beyond a full level puts itself and one other a level deeper.
    const auto fullLevel = static_cast<int>(std::bit_width(static_cast<unsigned>(answers))) - 1;
    return fullLevel + 2.0 * (answers - (1 << fullLevel)) / answers;
}

} // namespace parlor
