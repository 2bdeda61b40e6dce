#pragma once

#include "models/questions/tree/TreeIndex.h"
#include "models/questions/workshop/Traits.h"

#include <QHash>

namespace parlor {

/// What a branch tells of its answers. An answer has the replies on its own path, and those on the paths to its other
/// places where these agree. Time and memory grow with the sum of the answers' depths.
class KnownReplies {
public:
    /// The tree must outlive it. Of no use if `control` asks to stop.
    KnownReplies(const QuestionTree& tree, NodeId top, const JobControl* control = nullptr);

    const TreeIndex& index() const { return m_index; }
    /// Whether another question than the entry's own parts the answers below it, with a reply from each.
    bool hasOtherQuestion(int entry) const;
    /// The answers below the entry, in the order of the file, and the questions that have a yes and a no among them.
    Traits traitsBelow(int entry) const;

private:
    /// A question's topic. One that repeats an earlier one has a column to itself, or no question would part its sides.
    int columnOf(int question) const;
    Traits::Cell replyOf(int answer, int column) const;
    std::vector<int> answersBelow(int entry) const;

    const QuestionTree& m_tree;
    TreeIndex m_index;
    /// For each topic, the Cells of all its places, or-ed together, by column.
    std::vector<QHash<int, int>> m_seen;
};

} // namespace parlor
