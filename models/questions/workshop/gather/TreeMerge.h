#pragma once

#include "models/common/JobControl.h"
#include "models/common/Result.h"
#include "models/questions/workshop/gather/FlatTree.h"

#include <QCoreApplication>

namespace parlor {

/// A place where two trees lead to branches that share no answer. Only a person can say how they differ.
struct MergeGap {
    struct Side {
        QStringList firstAnswers; ///< a few
        int answerCount = 0;
    };

    int source = 0; ///< the tree that brought the new side
    Side added;
    Side present;
};

/// The question that closes a gap. With none, the new side is left out.
struct Parting {
    QString question;
    bool addedIsYes = true;
};

struct MergedTree {
    struct Share {
        QStringList added;
        QStringList leftOut;
    };

    QuestionTree tree;
    /// The answers that each tree brought, in the order in which the trees were added.
    std::vector<Share> shares;
};

/// Merges trees that grew from one start. The earlier trees keep their words and their shape; a later one only adds
/// questions, each with a new branch on one side.
class TreeMerge {
    Q_DECLARE_TR_FUNCTIONS(TreeMerge)

public:
    /// A failure, or a request to stop, leaves the merge as it was.
    Status add(const QuestionTree& tree, const JobControl& control);

    /// In the order of the file.
    QList<MergeGap> gaps() const;
    /// `partings` go with the gaps, in their order; there may be fewer. At least one tree has been added.
    MergedTree finish(const QList<Parting>& partings = {}) const;

private:
    SharedTopics m_topics;
    FlatTree m_tree; ///< a gap is a question with no text, and the new branch on its yes side
    int m_sources = 0;
};

} // namespace parlor
