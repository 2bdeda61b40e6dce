#pragma once

#include "models/questions/workshop/gather/FlatTree.h"

namespace parlor {

/// Two branches that stand at the same place of two trees. Merging and comparing both walk such pairs downwards.
struct BranchPair {
    enum class Relation {
        Same,       ///< one answer, or one question in the same or in other words
        FirstOnly,  ///< the first has a question that the second lacks: all their shared answers lie on one side of it
        SecondOnly, ///< the other way round
        Crossed,    ///< two questions that part the shared answers differently
        Apart       ///< no answer is shared
    };

    struct Match {
        Relation relation = Relation::Apart;
        /// Of a question that one lacks, the side with the shared answers. Of two questions, the side of the second
        /// that is most like the first's yes side.
        bool side = true;
    };

    FlatBranch first;
    FlatBranch second;
    bool isKnownToShare = false; ///< spares the search for a shared answer

    Match match() const;
};

} // namespace parlor
