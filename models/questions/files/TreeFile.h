#pragma once

#include "models/questions/files/TreeFormat.h"

namespace parlor {

/// How a save ended.
struct SaveOutcome {
    enum class Kind { Saved, ChangedOutside, Failed };

    Kind kind = Kind::Saved;
    QString message; ///< why nothing was saved, or where the old file was kept; else empty

    bool isSaved() const { return kind == Kind::Saved; }
};

/// A tree's file. It knows what the file held when it was last read or written here, so that a save never overwrites
/// another program's change, and backs up whatever the written form would not keep.
class TreeFile {
    Q_DECLARE_TR_FUNCTIONS(TreeFile)

public:
    /// What a save does with contents that it has not seen before.
    enum class Unseen { Refuse, BackUp };

    /// `fingerprint` is one that an earlier TreeFile had; without one, the file is expected not to exist.
    explicit TreeFile(QString path = {}, QByteArray fingerprint = {})
        : m_path(std::move(path)), m_fingerprint(std::move(fingerprint)) {}

    const QString& path() const { return m_path; }
    const QByteArray& fingerprint() const { return m_fingerprint; }

    /// A failure or a notice names the file.
    Result<ParsedTree> read(JobControl* control = nullptr);
    SaveOutcome save(const QuestionTree& tree, Unseen unseen = Unseen::Refuse);

private:
    SaveOutcome protectOldContents(Unseen unseen) const;
    QString shownPath() const;

    QString m_path;
    QByteArray m_fingerprint;
    bool m_wasWrittenHere = false;
};

} // namespace parlor
