#pragma once

#include "models/common/JobControl.h"
#include "models/common/Result.h"
#include "models/questions/tree/QuestionTree.h"

#include <QCoreApplication>

namespace parlor {

struct ParsedTree {
    QuestionTree tree;
    QString notice; ///< what was skipped, in a sentence; empty if nothing was
};

/// The tree file: reads each form that people's files have, and writes one.
class TreeFormat {
    Q_DECLARE_TR_FUNCTIONS(TreeFormat)

public:
    static constexpr qint64 maxBytes = qint64{256} << 20;

    /// A failure names the line and the cause.
    static Result<ParsedTree> read(QByteArrayView bytes, JobControl* control = nullptr);
    /// The same for text that is already decoded.
    static Result<ParsedTree> parse(QStringView text, JobControl* control = nullptr);

    /// The written form of all that lies at or below `top`.
    static QByteArray write(const QuestionTree& tree, NodeId top);
    static QByteArray write(const QuestionTree& tree) { return write(tree, tree.root()); }

    /// The start of a text, short enough for a message or the name of an undo step.
    static QString excerpt(QStringView text, qsizetype length = 60);
};

} // namespace parlor
