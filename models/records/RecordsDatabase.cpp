#include "models/records/RecordsDatabase.h"

#include "models/common/SafeSave.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

#include <array>

namespace parlor {

namespace {

constexpr std::array schema = {
    "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL,"
    " is_computer INTEGER NOT NULL, UNIQUE (folded_name, is_computer))",
    "CREATE TABLE games (id INTEGER PRIMARY KEY, game TEXT NOT NULL, variant TEXT NOT NULL, detail TEXT NOT NULL,"
    " helped INTEGER NOT NULL, finished INTEGER NOT NULL)",
    "CREATE INDEX games_by_kind ON games (game, variant)",
    "CREATE TABLE results (game_id INTEGER NOT NULL, seat INTEGER NOT NULL, player_id INTEGER NOT NULL,"
    " outcome INTEGER NOT NULL, score REAL NOT NULL, PRIMARY KEY (game_id, seat)) WITHOUT ROWID",
    "CREATE TABLE replies (answer TEXT NOT NULL, question TEXT NOT NULL, yes REAL NOT NULL, no REAL NOT NULL,"
    " PRIMARY KEY (answer, question)) WITHOUT ROWID",
};

RecordsDatabase::Error toError(const QSqlError& error) {
    constexpr int sqliteCorrupt = 11;
    constexpr int sqliteNotADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const QString message = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    return {message, code == sqliteCorrupt || code == sqliteNotADatabase};
}

} // namespace

RecordsDatabase::RecordsDatabase(QString path, std::function<void(const QString&)> notify)
    : m_path(std::move(path)),
      m_connection(QStringLiteral("records-%1").arg(reinterpret_cast<quintptr>(this))),
      m_notify(std::move(notify)) {}

RecordsDatabase::~RecordsDatabase() {
    close();
}

Status RecordsDatabase::transaction(Access access, const std::function<void()>& work) {
    for (bool replaced = false;; replaced = true) {
        try {
            attempt(access, work);
            return Success{};
        } catch (const Error& error) {
            if (!error.isDamage || replaced)
                return Failure{
                    tr("Cannot use the records in %1: %2.").arg(QDir::toNativeSeparators(m_path), error.message)};
        }
        if (Status moved = setAside(); !moved)
            return moved;
    }
}

RecordsDatabase::Rows RecordsDatabase::run(const QString& statement, const QVariantList& values) {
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

void RecordsDatabase::attempt(Access access, const std::function<void()>& work) {
    if (!m_isOpen)
        open();
    // Taking the write lock at the start makes a second running copy wait, where a later upgrade would fail.
    run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    auto rollback = qScopeGuard([this] { QSqlDatabase::database(m_connection, false).rollback(); });
    if (storedVersion() > schemaVersion)
        throw Error{tr("a newer version of Parlor has taken them over")};
    work();
    run("COMMIT");
    rollback.dismiss();
}

void RecordsDatabase::open() {
    connectTo(m_path);
    const int version = storedVersion();
    if (version > schemaVersion) {
        connectTo(":memory:");
        m_notify(tr("The records in %1 come from a newer version of Parlor, and are left untouched. Today's results "
                    "last only until you quit.")
                     .arg(QDir::toNativeSeparators(m_path)));
    }
    if (version != schemaVersion)
        createSchema();
    m_isOpen = true;
}

void RecordsDatabase::connectTo(const QString& name) {
    close();
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(name);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=2000");
    if (!database.open())
        throw toError(database.lastError());
}

int RecordsDatabase::storedVersion() {
    return run("PRAGMA user_version").constFirst().constFirst().toInt();
}

void RecordsDatabase::createSchema() {
    run("BEGIN IMMEDIATE");
    // Another running copy may have got here first.
    if (storedVersion() == 0) {
        for (const char* statement : schema)
            run(statement);
        run(QStringLiteral("PRAGMA user_version = %1").arg(schemaVersion));
    }
    run("COMMIT");
}

Status RecordsDatabase::setAside() {
    close();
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

void RecordsDatabase::close() {
    m_isOpen = false;
    if (QSqlDatabase::contains(m_connection))
        QSqlDatabase::removeDatabase(m_connection);
}

} // namespace parlor
