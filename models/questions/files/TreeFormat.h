#pragma once

#include "models/common/JobControl.h"
#include "models/common/Result.h"
#include "models/questions/tree/QuestionTree.h"

#include <QCoreApplication>

namespace parlor {

/// The families of file that people take for a tree. Parlor writes the tagged one.
enum class TreeForm { Tagged, Json, Yaml, Xml, Outline, BareLines, Table, None };

struct ParsedTree {
    QuestionTree tree;
    QString notice; ///< what was skipped, in a sentence; empty if nothing was
    TreeForm form = TreeForm::Tagged;
    bool sidesAreAssumed = false; ///< the file does not say which side is yes
};

struct RepairedTree {
    ParsedTree parsed;
    QStringList changes; ///< a sentence each, with its line; none for a file that was whole
};

/// The tree file: reads each form that people's files have, and writes one.
class TreeFormat {
    Q_DECLARE_TR_FUNCTIONS(TreeFormat)

public:
    static constexpr qint64 maxBytes = qint64{256} << 20;

    /// The form that a text is meant to have, whether it is whole or not.
    static TreeForm formOf(QStringView text);

    /// A failure names the line and the cause.
    static Result<ParsedTree> read(QByteArrayView bytes, JobControl* control = nullptr);
    /// The same for text that is already decoded.
    static Result<ParsedTree> parse(QStringView text, JobControl* control = nullptr);
    /// The whole tree that is nearest to a broken file, with every text of it. Fails as read() does where the fault
    /// is not in the tree's shape.
    static Result<RepairedTree> repair(QByteArrayView bytes, JobControl* control = nullptr);

    /// The written form of all that lies at or below `top`.
    static QByteArray write(const QuestionTree& tree, NodeId top);
    static QByteArray write(const QuestionTree& tree) { return write(tree, tree.root()); }

    /// The start of a text, short enough for a message or the name of an undo step.
    static QString excerpt(QStringView text, qsizetype length = 60);
};

} // namespace parlor
