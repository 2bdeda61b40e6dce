#pragma once

#include "models/questions/tree/QuestionTree.h"

#include <QDateTime>
#include <QFileInfo>

#include <optional>

namespace parlor {

/// An earlier state of the person's own tree. It is a plain tree file, whose name says all that a list of them shows.
struct TreeVersion {
    QString path;
    QDateTime time;
    int answers = 0;
    bool precedesLoss = false; ///< the next change took many answers away
    qint64 bytes = 0;

    /// Nothing for a file of any other name.
    static std::optional<TreeVersion> of(const QFileInfo& file);
    /// Names sort by time.
    QString fileName() const;
};

/// Which versions stay; docs/internals/stored-data.md states these numbers.
struct VersionLimits {
    int recent = 20;
    int losses = 20;
    qint64 bytes = qint64{128} << 20;
};

/// Those of `newestFirst` that are neither recent, nor precede a loss, nor are the last of their hour, day or month,
/// and those that the size leaves no room for.
QList<TreeVersion> versionsToDrop(const QList<TreeVersion>& newestFirst, const QDateTime& now,
                                  const VersionLimits& limits = {});

/// The answers of `tree` that `other` does not have anywhere, in the order of the file.
QStringList answersLacking(const QuestionTree& tree, const QuestionTree& other);

} // namespace parlor
