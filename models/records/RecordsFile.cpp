#include "models/records/RecordsFile.h"

#include "models/common/SafeSave.h"
#include "models/records/RecordsSchema.h"

#include <QDir>
#include <QLockFile>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace parlor {

namespace {

RecordsFile::Error toError(const QSqlError& error) {
    constexpr int sqliteCorrupt = 11;
    constexpr int sqliteNotADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const QString message = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    return {message, code == sqliteCorrupt || code == sqliteNotADatabase};
}

} // namespace

RecordsFile::RecordsFile(QString path, std::function<void(const QString&)> notify)
    : m_path(std::move(path)),
      m_connection(QStringLiteral("records-%1").arg(reinterpret_cast<quintptr>(this))),
      m_notify(std::move(notify)) {}

RecordsFile::~RecordsFile() {
    close();
}

Status RecordsFile::transaction(Access access, std::chrono::milliseconds patience, const std::function<void()>& work) {
    QLockFile lock(m_path + ".lock");
    for (int attempts = 1;; ++attempts) {
        try {
            attempt(access, patience, work);
            return Success{};
        } catch (const Error& error) {
            // A second running copy may have met the same damage, and put a healthy file there. So look again, alone.
            if (!error.isDamage || attempts == 3 || (attempts == 1 && !lock.tryLock(2000)))
                return Failure{
                    tr("Cannot use the records in %1: %2.").arg(QDir::toNativeSeparators(m_path), error.message)};
        }
        if (Status moved = attempts == 2 ? setAside() : Success{}; !moved)
            return moved;
    }
}

RecordsFile::Rows RecordsFile::run(const QString& statement, const QVariantList& values) {
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        throw toError(query.lastError());
    for (const QVariant& value : values) {
        // Qt would store a null string as NULL.
        const bool isEmptyText = value.typeId() == QMetaType::QString && value.toString().isEmpty();
        query.addBindValue(isEmptyText ? QString("") : value);
    }
    if (!query.exec())
        throw toError(query.lastError());
    Rows rows;
    const int columns = query.record().count();
    while (query.next()) {
        QVariantList& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    if (query.lastError().isValid())
        throw toError(query.lastError());
    return rows;
}

void RecordsFile::attempt(Access access, std::chrono::milliseconds patience, const std::function<void()>& work) {
    // Closing rolls back what was not committed.
    const auto leave = qScopeGuard([this] {
        if (m_isInMemory)
            QSqlDatabase::database(m_connection, false).rollback();
        else
            close();
    });
    if (!m_isInMemory) {
        QFileInfo(m_path).dir().mkpath(".");
        connectTo(m_path, patience);
    }
    begin(access);
    work();
    run("COMMIT");
}

void RecordsFile::connectTo(const QString& name, std::chrono::milliseconds patience) {
    close();
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(name);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(patience.count()));
    if (!database.open())
        throw toError(database.lastError());
}

void RecordsFile::begin(Access access) {
    // Taking the write lock at the start makes a second running copy wait, where a later upgrade would fail.
    run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    const int stored = storedVersion();
    if (stored > recordsVersion) {
        connectTo(":memory:", {});
        m_isInMemory = true;
        m_notify(tr("The records in %1 come from a newer version of Parlor, and are left untouched. Today's results "
                    "last only until you quit.")
                     .arg(QDir::toNativeSeparators(m_path)));
        begin(access);
    } else if (stored < recordsVersion && access == Access::Read) {
        run("ROLLBACK");
        begin(Access::Write);
    } else if (stored < recordsVersion) {
        for (int version = stored + 1; version <= recordsVersion; ++version) {
            for (const QString& statement : recordsMigration(version))
                run(statement);
        }
        run(QStringLiteral("PRAGMA user_version = %1").arg(recordsVersion));
    }
}

int RecordsFile::storedVersion() {
    return run("PRAGMA user_version").constFirst().constFirst().toInt();
}

Status RecordsFile::setAside() {
    const QString newName = SafeSave::firstFreeName(m_path + ".damaged");
    QFile file(m_path);
    if (!file.rename(newName)) {
        return Failure{tr("The records in %1 are damaged, and cannot be set aside: %2.")
                           .arg(QDir::toNativeSeparators(m_path), file.errorString())};
    }
    m_notify(tr("The records were damaged, so Parlor has started new ones. The old file is kept as %1.")
                 .arg(QDir::toNativeSeparators(newName)));
    return Success{};
}

void RecordsFile::close() {
    if (QSqlDatabase::contains(m_connection))
        QSqlDatabase::removeDatabase(m_connection);
}

} // namespace parlor
