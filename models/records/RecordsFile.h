#pragma once

#include "models/common/Result.h"

#include <QCoreApplication>
#include <QVariant>

#include <chrono>
#include <functional>

namespace parlor {

/// The SQLite file: its transactions, its migration, and what to do when it cannot be used. It is open only during a
/// transaction, so a file that was replaced or set aside meanwhile is never mistaken for the old one.
class RecordsFile {
    Q_DECLARE_TR_FUNCTIONS(RecordsFile)

public:
    /// Thrown by run(), and caught by transaction().
    struct Error {
        QString message;
        bool isDamage = false;
    };
    enum class Access { Read, Write };
    using Rows = QList<QVariantList>;

    /// `notify` receives what the person should know, such as that a damaged file was set aside.
    RecordsFile(QString path, std::function<void(const QString&)> notify);
    ~RecordsFile();
    Q_DISABLE_COPY_MOVE(RecordsFile)

    /// Runs `work` wholly or not at all, waiting up to `patience` for another program to let go of the file. `work`
    /// runs again after a damaged file has been replaced.
    Status transaction(Access access, std::chrono::milliseconds patience, const std::function<void()>& work);
    /// One statement, inside transaction().
    Rows run(const QString& statement, const QVariantList& values = {});

private:
    void attempt(Access access, std::chrono::milliseconds patience, const std::function<void()>& work);
    void connectTo(const QString& name, std::chrono::milliseconds patience);
    void begin(Access access);
    int storedVersion();
    Status setAside();
    void close();

    QString m_path;
    QString m_connection;
    std::function<void(const QString&)> m_notify;
    bool m_isInMemory = false; ///< in the place of a newer version's file
};

} // namespace parlor
