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
    /// What the file held when it was last read or written here.
    enum class Origin { Tagged, WrittenHere, OtherForm, Table };

    /// `fingerprint` is one that an earlier TreeFile had; without one, the file is expected not to exist.
    explicit TreeFile(QString path = {}, QByteArray fingerprint = {}, Origin origin = Origin::Tagged)
        : m_path(std::move(path)), m_fingerprint(std::move(fingerprint)), m_origin(origin) {}

    const QString& path() const { return m_path; }
    const QByteArray& fingerprint() const { return m_fingerprint; }
    Origin origin() const { return m_origin; }
    /// Whether the tree has to be saved under a new name: a file in another form may be another program's.
    bool needsName() const { return m_path.isEmpty() || m_origin == Origin::OtherForm; }
    /// A free name beside the file, for its tree in the written form.
    QString freeNameBeside() const;

    /// A failure or a notice names the file.
    Result<ParsedTree> read(JobControl* control = nullptr);
    Result<RepairedTree> repair(JobControl* control = nullptr);
    SaveOutcome save(const QuestionTree& tree, Unseen unseen = Unseen::Refuse);

private:
    void noteRead(const QByteArray& bytes, ParsedTree& parsed);
    SaveOutcome protectOldContents(Unseen unseen) const;
    QString shownPath() const;

    QString m_path;
    QByteArray m_fingerprint;
    Origin m_origin;
};

/// A broken file, and the whole tree that is nearest to it.
struct RepairOffer {
    TreeFile file;
    QString fault;
    RepairedTree repaired;
};

} // namespace parlor
