#include "models/questions/tidy/Remedies.h"

#include "models/questions/tree/TreeIndex.h"

#include <algorithm>

namespace parlor {

namespace {

/// Entries of a TreeIndex in the order of the file, none of them below another.
using Sides = std::vector<int>;

/// The side of a repeated question that only a reply unlike the first one leads to.
int contradictingSide(const TreeIndex& index, int question) {
    const bool wasYes = question < index.noSide(index[question].earlier);
    return wasYes ? index.noSide(question) : question + 1;
}

Sides contradictingSides(const TreeIndex& index) {
    Sides sides;
    for (int entry = 1; entry < index.size();) {
        const int question = index[entry].parent;
        const bool contradicts = index[question].earlier >= 0 && contradictingSide(index, question) == entry;
        if (contradicts)
            sides.push_back(entry);
        entry = contradicts ? index[entry].end : entry + 1;
    }
    return sides;
}

TreeChange withoutSides(const QuestionTree& tree, const TreeIndex& index, const Sides& sides,
                        NodeId focusBefore = noNode, NodeId focusAfter = noNode) {
    TreeChange change{tree, {}, focusBefore, focusAfter};
    std::vector<NodeId> tops;
    std::vector<int> placesGone(index.topics().size());
    for (const int side : sides) {
        tops.push_back(index[side].node);
        for (int entry = side; entry < index[side].end; ++entry) {
            if (!index.isQuestion(entry)) {
                change.touched.push_back({index[entry].node, entry});
                ++placesGone[index[entry].topic];
            }
        }
    }
    for (Finding& answer : change.touched) {
        const int topic = index[answer.place].topic;
        answer.number = static_cast<int>(index.entriesOf(topic).size()) - placesGone[topic];
    }
    std::ranges::stable_partition(change.touched, [](const Finding& answer) { return answer.number == 0; });
    change.tree.cutOff(tops);
    return change;
}

} // namespace

TreeChange keepOnly(const QuestionTree& tree, NodeId answer, const JobControl& control) {
    const TreeIndex index(tree, tree.root(), &control);
    const int kept = index.entryOf(answer);
    if (control.stop || kept < 0 || index.isQuestion(kept))
        return {tree, {}};
    const std::span twins = index.entriesOf(index[kept].topic);
    Sides others(twins.begin(), twins.end());
    std::erase(others, kept);
    return withoutSides(tree, index, others, answer, answer);
}

TreeChange keepOneOfEach(const QuestionTree& tree, const JobControl& control) {
    const TreeIndex index(tree, tree.root(), &control);
    if (control.stop)
        return {tree, {}};
    std::vector<bool> isUnreachable(index.size());
    for (const int side : contradictingSides(index))
        std::fill(isUnreachable.begin() + side, isUnreachable.begin() + index[side].end, true);
    const auto cost = [&](int entry) { return std::pair<bool, int>(isUnreachable[entry], index[entry].depth); };
    std::vector<int> kept(index.topics().size());
    for (int topic = 0; topic < index.topics().size(); ++topic)
        kept[topic] = std::ranges::min(index.entriesOf(topic), {}, cost);
    Sides others;
    for (int entry = 0; entry < index.size(); ++entry) {
        if (!index.isQuestion(entry) && kept[index[entry].topic] != entry)
            others.push_back(entry);
    }
    return withoutSides(tree, index, others);
}

TreeChange dropRepeatedQuestion(const QuestionTree& tree, NodeId question, const JobControl& control) {
    const TreeIndex index(tree, tree.root(), &control);
    const int entry = index.entryOf(question);
    if (control.stop || entry < 0 || index[entry].earlier < 0)
        return {tree, {}};
    const int side = contradictingSide(index, entry);
    return withoutSides(tree, index, {side}, question, tree.sibling(index[side].node));
}

TreeChange dropRepeatedQuestions(const QuestionTree& tree, const JobControl& control) {
    const TreeIndex index(tree, tree.root(), &control);
    return control.stop ? TreeChange{tree, {}} : withoutSides(tree, index, contradictingSides(index));
}

} // namespace parlor
