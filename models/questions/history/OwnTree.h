#pragma once

#include "models/questions/files/TreeFile.h"
#include "models/questions/history/TreeVersion.h"

#include <QDir>

namespace parlor {

/// The person's own tree on disk: its file in the data folder, and its earlier versions beside it. Any thread may use a
/// copy.
class OwnTree {
    Q_DECLARE_TR_FUNCTIONS(OwnTree)

public:
    struct Opened {
        TreeFile file;
        ParsedTree parsed;                 ///< the starter tree, where the file is missing or damaged
        QString damage;                    ///< what was wrong with the file
        QString setAside;                  ///< the name that a damaged file has now
        std::optional<TreeVersion> rescue; ///< with the starter tree, the newest version that is whole
    };

    explicit OwnTree(const QDir& dataFolder) : m_folder(dataFolder.absolutePath()) {}

    QString path() const { return m_folder + "/questions.txt"; }
    /// The newest first.
    QList<TreeVersion> versions() const;
    /// How much open() may have to read.
    qint64 bytesToOpen() const;

    /// Sets a damaged file aside. One that cannot be read at all may be whole, so it stays, and this fails.
    Result<Opened> open(JobControl& control) const;
    /// Saves through `file`, and keeps both what it held and `tree` as versions.
    SaveOutcome save(TreeFile& file, const QuestionTree& tree, TreeFile::Unseen unseen) const;

private:
    QDir versionsFolder() const { return {m_folder + "/versions"}; }
    Status keep(const QuestionTree& tree, bool precedesLoss) const;
    std::optional<TreeVersion> newestWholeVersion(JobControl& control) const;

    QString m_folder;
};

} // namespace parlor
