#pragma once

#include "views/questions/diagram/Diagram.h"

namespace parlor {

/// A branch with the words above it, and the ways in which it goes on paper.
struct PrintedBranch {
    Q_DECLARE_TR_FUNCTIONS(PrintedBranch)

public:
    static constexpr int mostAnswersInDiagram = 2'000;
    static constexpr int mostAnswersInKey = 50'000;

    QString title;
    QuestionTree tree;
    NodeId top = noNode;
    /// Left empty, everything is open.
    Diagram::IsOpen isOpen{};

    /// As large as `mostPages` allow, in whichever of `directions` makes it largest.
    Printout diagram(int mostPages, const QList<TreeDirection>& directions) const;
    Printout key() const;

private:
    /// The last replies on the way to the branch; empty for the whole tree.
    QString way() const;
};

} // namespace parlor
