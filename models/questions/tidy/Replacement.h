#pragma once

#include "models/common/Result.h"
#include "models/questions/tidy/TreeChange.h"

#include <QCoreApplication>

namespace parlor {

/// Find and replace in every question and answer. Both texts are taken letter for letter.
struct Replacement {
    Q_DECLARE_TR_FUNCTIONS(Replacement)

public:
    QString wanted;
    QString replacement;
    bool matchesCase = false;
    bool isWholeWords = false;

    /// Lists the nodes whose text changes. Refused if a text would be blank, or grow past what can be edited, or the
    /// tree past what a file may hold.
    Result<TreeChange> in(const QuestionTree& tree, const JobControl& control) const;
};

} // namespace parlor
