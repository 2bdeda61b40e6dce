#pragma once

#include "models/common/Result.h"
#include "models/questions/tidy/TreeChange.h"
#include "models/questions/workshop/Traits.h"

#include <QCoreApplication>

namespace parlor {

/// Reorders a branch's questions so that its answers take fewer on average. Every answer stays, at as many places as
/// before, and a question is only asked where each answer has a reply to it.
///
/// Paths alone never allow that: each answer needs all the replies that it has, and has no others. More replies come
/// from an answer's other places, or from the person.
struct Rebuild {
    Q_DECLARE_TR_FUNCTIONS(Rebuild)

public:
    /// The most answers that are reordered together.
    static constexpr int largestPiece = 200;
    static constexpr qint64 maxDepthSum = 3'000'000;

    /// How many questions lie between a node and the answers below it.
    struct Depths {
        static Depths below(const QuestionTree& tree, NodeId top);
        double average() const { return static_cast<double>(sum) / answers; }

        qint64 sum = 0;
        int answers = 1;
        int most = 0;
    };

    /// Rebuilds each piece of the branch that KnownReplies lets become shallower. Refused past maxDepthSum.
    static Result<Rebuild> of(const QuestionTree& tree, NodeId top, JobControl& control);
    /// Rebuilds the branch as one piece, from its KnownReplies with more cells filled in.
    static Rebuild from(const Traits& traits, const QuestionTree& tree, NodeId top, JobControl& control);

    TreeChange change; ///< lists the tops of the pieces
    Depths before;
    Depths after;

private:
    Rebuild(const QuestionTree& tree, NodeId top);

    bool tryPiece(const Traits& traits, NodeId piece, JobControl& control);

    NodeId m_top; ///< in the changed tree
};

} // namespace parlor
