#pragma once

#include "models/common/Result.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <memory>

namespace parlor {

/// Replaces a file so that a full disk, a crash or a change of mind leaves the old one whole. Nothing changes on disk
/// until commit() succeeds. A pipe or a device is not replaced, but written to at once.
class SafeSave {
    Q_DECLARE_TR_FUNCTIONS(SafeSave)

public:
    explicit SafeSave(const QString& path);

    /// False once anything has failed; commit() then says what.
    bool write(QByteArrayView bytes);
    /// A failure names the file and the cause.
    Status commit();

    /// Saves `bytes` as the whole file.
    static Status save(const QString& path, QByteArrayView bytes);
    /// Copies a file to the first free name of FILE.bak, FILE.bak2 and so on, and returns that name.
    static Result<QString> backUp(const QString& path);
    /// The first of `path`, `path`2, `path`3 and so on that does not exist.
    static QString firstFreeName(const QString& path);
    /// True for a pipe or a device.
    static bool isStream(const QString& path);

private:
    std::unique_ptr<QFileDevice> m_file;
    bool m_failed;
};

} // namespace parlor
