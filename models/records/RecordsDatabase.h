#pragma once

#include "models/common/Result.h"

#include <QCoreApplication>
#include <QVariant>

#include <functional>

namespace parlor {

/// The SQLite file behind Records: its schema, its transactions, and what to do when it cannot be used.
class RecordsDatabase {
    Q_DECLARE_TR_FUNCTIONS(RecordsDatabase)

public:
    static constexpr int schemaVersion = 1;

    /// Thrown by run(), and caught by transaction().
    struct Error {
        QString message;
        bool isDamage = false;
    };
    enum class Access { Read, Write };
    using Rows = QList<QVariantList>;

    /// `notify` receives what the person should know, such as that a damaged file was set aside.
    RecordsDatabase(QString path, std::function<void(const QString&)> notify);
    ~RecordsDatabase();
    Q_DISABLE_COPY_MOVE(RecordsDatabase)

    /// Runs `work` wholly or not at all, opening the file first if need be. `work` runs again after a damaged file has
    /// been replaced.
    Status transaction(Access access, const std::function<void()>& work);
    /// One statement, inside transaction().
    Rows run(const QString& statement, const QVariantList& values = {});

private:
    void attempt(Access access, const std::function<void()>& work);
    void open();
    void connectTo(const QString& name);
    int storedVersion();
    void createSchema();
    Status setAside();
    void close();

    QString m_path;
    QString m_connection;
    std::function<void(const QString&)> m_notify;
    bool m_isOpen = false;
};

} // namespace parlor
