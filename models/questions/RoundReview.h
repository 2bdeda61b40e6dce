#pragma once

#include "models/questions/RoundTurn.h"
#include "models/questions/tree/QuestionTree.h"
#include "models/records/GameRecord.h"

#include <span>

namespace parlor {

/// A round's replies held against what the tree says of the person's object.
struct RoundReview {
    NodeId answer = noNode;
    /// Replies that went against the answer's path, and a guess of it that was refused.
    std::vector<RoundTurn> disagreements;
    /// Replies to questions that are not on the answer's path.
    QList<RememberedReply> toRemember;

    static RoundReview of(const QuestionTree& tree, NodeId answer, std::span<const RoundTurn> turns);
};

/// Among the answers that name `object`, the one whose path fits the replies best; noNode if there is none.
NodeId findObject(const QuestionTree& tree, const QString& object, std::span<const RoundTurn> turns);

} // namespace parlor
