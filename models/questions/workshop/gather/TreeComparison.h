#pragma once

#include "models/common/JobControl.h"
#include "models/questions/tree/QuestionTree.h"

namespace parlor {

/// One outline of two trees, which marks what turns the first into the second.
struct TreeComparison {
    enum class Mark { Same, Added, Removed, Changed };
    enum class Side { Top, Yes, No };

    struct Line {
        QString text;
        QString oldText = {}; ///< of a changed one
        Mark mark = Mark::Same;
        Side side = Side::Top;
        int depth = 0;
        bool isQuestion = false;
        bool isSwapped = false; ///< its yes and no have changed places
        int foldedAnswers = 0;  ///< of a branch with no difference, which is left at this one line

        bool differs() const { return mark != Mark::Same || isSwapped; }
    };

    /// An outline of up to this many lines folds nothing.
    static constexpr int shownWhole = 60;

    std::vector<Line> lines;
    int addedAnswers = 0;
    int removedAnswers = 0;
    int changedTexts = 0;
    int swappedQuestions = 0;

    /// Incomplete if `control` asks to stop.
    static TreeComparison of(const QuestionTree& first, const QuestionTree& second, const JobControl& control);

    bool isEqual() const { return addedAnswers + removedAnswers + changedTexts + swappedQuestions == 0; }
};

} // namespace parlor
