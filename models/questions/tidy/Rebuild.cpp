#include "models/questions/tidy/Rebuild.h"

#include "models/questions/tidy/KnownReplies.h"
#include "models/questions/workshop/ShallowTree.h"

namespace parlor {

Rebuild::Depths Rebuild::Depths::below(const QuestionTree& tree, NodeId top) {
    Depths depths{0, tree[top].answers, tree[top].height};
    tree.walk(top, [&](NodeId id, int depth) {
        depths.sum += tree[id].isQuestion() ? 0 : depth;
        return true;
    });
    return depths;
}

Rebuild::Rebuild(const QuestionTree& tree, NodeId top)
    : change{tree, {}}, before(Depths::below(tree, top)), after(before), m_top(top) {}

Result<Rebuild> Rebuild::of(const QuestionTree& tree, NodeId top, JobControl& control) {
    Rebuild rebuild(tree, top);
    if (rebuild.before.sum > maxDepthSum)
        return Failure{tr("This branch is too large to rebuild at once. Choose a part of it.")};
    const KnownReplies known(tree, top, &control);
    const TreeIndex& index = known.index();
    for (int entry = 0; entry < index.size() && !control.stop;) {
        const NodeId piece = index[entry].node;
        // Every tree of up to three answers is as shallow as any other.
        const bool isRebuilt = tree[piece].answers > 3 && tree[piece].answers <= largestPiece &&
                               known.hasOtherQuestion(entry) &&
                               rebuild.tryPiece(known.traitsBelow(entry), piece, control);
        entry = isRebuilt ? index[entry].end : entry + 1;
    }
    rebuild.after = Depths::below(rebuild.change.tree, rebuild.m_top);
    return rebuild;
}

Rebuild Rebuild::from(const Traits& traits, const QuestionTree& tree, NodeId top, JobControl& control) {
    Rebuild rebuild(tree, top);
    if (rebuild.tryPiece(traits, top, control))
        rebuild.after = Depths::below(rebuild.change.tree, rebuild.m_top);
    return rebuild;
}

bool Rebuild::tryPiece(const Traits& traits, NodeId piece, JobControl& control) {
    // The question at which two answers' paths part has a reply from both, so none has to be made up.
    const std::optional<BuiltTree> built = buildShallowTree(traits, {.maxCopies = 0}, control);
    if (!built || Depths::below(built->tree, built->tree.root()).sum >= Depths::below(change.tree, piece).sum)
        return false;
    const NodeId rebuilt = change.tree.addCopyOf(built->tree);
    change.tree.exchange(piece, rebuilt);
    change.touched.push_back({piece, 0, built->tree.answerCount()});
    if (piece == m_top) {
        change.focusBefore = piece;
        change.focusAfter = m_top = rebuilt;
    }
    return true;
}

} // namespace parlor
