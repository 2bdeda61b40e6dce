#pragma once

#include "models/questions/files/TreeFile.h"

#include <QDir>
#include <QLockFile>

#include <memory>
#include <optional>

namespace parlor {

/// A copy of unsaved edits, from which they come back after a crash. It is a tree file whose title line says which file
/// was being edited. A running program holds a lock on its draft; one without a lock was left behind.
class TreeDraft {
public:
    /// A new draft; nothing is on disk until it is written.
    explicit TreeDraft(const QDir& folder);
    /// The newest draft that no running program holds.
    static std::optional<TreeDraft> findAbandoned(const QDir& folder);

    const QString& path() const { return m_path; }
    /// The file that the edits belong to, as it was when they began.
    TreeFile original() const;

    /// Comes before the first write().
    void hold();
    /// May run on any thread.
    static Status write(const QString& path, const QuestionTree& tree, const TreeFile& original);
    void discard();
    /// Renames a draft that cannot be read, so that it is not found again, and returns where it is.
    QString setAside() const;

private:
    TreeDraft() = default;

    QString m_path;
    std::shared_ptr<QLockFile> m_lock;
};

} // namespace parlor
