#include "models/questions/RoundReview.h"

#include "models/questions/tree/TextKeys.h"

#include <QHash>

namespace parlor {

RoundReview RoundReview::of(const QuestionTree& tree, NodeId answer, std::span<const RoundTurn> turns) {
    // From the bottom up, so that of a question that is asked twice the higher one counts, as for the guesser.
    QHash<QString, bool> path;
    for (NodeId id = answer; tree[id].parent != noNode; id = tree[id].parent)
        path.insert(textKey(tree[tree[id].parent].text), tree.isYes(id));

    RoundReview review{answer, {}, {}};
    const QString answerKey = textKey(tree[answer].text);
    for (const RoundTurn& turn : turns) {
        const QString key = textKey(tree[turn.node].text);
        const double leaning = leaningOf(turn.reply);
        if (turn.reply == Reply::DontKnow)
            continue;
        if (!tree[turn.node].isQuestion()) {
            if (leaning < 0 && key == answerKey)
                review.disagreements.push_back(turn);
        } else if (!path.contains(key)) {
            review.toRemember.append({answerKey, key, std::max(leaning, 0.0), std::max(-leaning, 0.0)});
        } else if (path.value(key) != (leaning > 0)) {
            review.disagreements.push_back(turn);
        }
    }
    return review;
}

NodeId findObject(const QuestionTree& tree, const QString& object, std::span<const RoundTurn> turns) {
    QHash<QString, double> leanings;
    for (const RoundTurn& turn : turns) {
        if (tree[turn.node].isQuestion())
            leanings.insert(textKey(tree[turn.node].text), leaningOf(turn.reply));
    }
    struct Level {
        double fit = 0;     ///< of the path down to here
        double leaning = 0; ///< of the reply to the question here
    };
    const QString wanted = objectKey(object);
    std::vector<Level> path;
    NodeId best = noNode;
    double bestFit = 0;
    tree.walk(tree.root(), [&](NodeId id, int depth) {
        path.resize(depth);
        // A slip is rare, so one reply against a path outweighs several for it.
        constexpr double slipCost = 3;
        const double agreement = depth == 0 ? 0 : (tree.isYes(id) ? 1 : -1) * path.back().leaning;
        const double fit = (depth == 0 ? 0 : path.back().fit) + (agreement < 0 ? slipCost * agreement : agreement);
        if (tree[id].isQuestion())
            path.push_back({fit, leanings.value(textKey(tree[id].text))});
        else if ((best == noNode || fit > bestFit) && objectKey(tree[id].text) == wanted)
            std::tie(best, bestFit) = std::pair(id, fit);
        return true;
    });
    return best;
}

} // namespace parlor
