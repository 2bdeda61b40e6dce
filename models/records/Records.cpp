#include "models/records/Records.h"

#include <QHash>

namespace parlor {

namespace {

using Access = RecordsDatabase::Access;

/// SQLite's own NOCASE knows only ASCII.
QString folded(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

Records::Records(const QDir& folder, QObject* parent)
    : QObject(parent),
      m_database(folder.filePath("records.sqlite"), [this](const QString& message) { emit trouble(message); }) {}

bool Records::add(const GameRecord& record) {
    const bool stored = attempt(Access::Write, [&] {
        m_database.run("INSERT INTO games (game, variant, detail, helped, finished) VALUES (?, ?, ?, ?, ?)",
                       {record.game, record.variant, record.detail, record.helped, record.finished.toSecsSinceEpoch()});
        const QVariant game = m_database.run("SELECT last_insert_rowid()").constFirst().constFirst();
        int seat = 0;
        for (const auto& [player, outcome, score] : record.results) {
            insertPlayer(player);
            m_database.run("INSERT INTO results VALUES (?, ?, ?, ?, ?)",
                           {game, seat++, playerId(player), static_cast<int>(outcome), score});
        }
    });
    if (stored)
        emit changed();
    return stored;
}

Standing Records::standing(const PlayerName& player, const QString& game, const QString& variant) {
    const QList<Standing> found = sumResults("game = ? AND variant = ? AND folded_name = ? AND is_computer = ?",
                                             {game, variant, folded(player.name), player.isComputer});
    return found.value(0, {player, variant});
}

QList<Standing> Records::standings(const QString& game) {
    return sumResults("game = ?", {game});
}

QList<GameRecord> Records::games(const QString& game, int limit) {
    RecordsDatabase::Rows rows;
    attempt(Access::Read, [&] {
        rows = m_database.run("SELECT seat, variant, detail, helped, finished, name, is_computer, outcome, score"
                              " FROM (SELECT * FROM games WHERE game = ? ORDER BY id DESC LIMIT ?) AS recent"
                              " JOIN results ON game_id = recent.id LEFT JOIN players ON players.id = player_id"
                              " ORDER BY recent.id DESC, seat",
                              {game, limit});
    });
    QList<GameRecord> records;
    for (const QVariantList& row : std::as_const(rows)) {
        if (row[0].toInt() == 0 || records.isEmpty()) {
            const QDateTime finished = QDateTime::fromSecsSinceEpoch(row[4].toLongLong());
            records.append({game, row[1].toString(), {}, row[2].toString(), row[3].toBool(), finished});
        }
        const PlayerName player{row[5].toString(), row[6].toBool()};
        records.last().results.append({player, static_cast<Outcome>(row[7].toInt()), row[8].toDouble()});
    }
    return records;
}

QList<PlayerName> Records::players() {
    QList<PlayerName> names;
    attempt(Access::Read, [&] {
        for (const auto& row :
             m_database.run("SELECT name, is_computer FROM players ORDER BY is_computer, folded_name"))
            names.append({row[0].toString(), row[1].toBool()});
    });
    return names;
}

Status Records::addPerson(const QString& name) {
    Status stored = giveName(name.simplified(), {}, [&] { insertPlayer({name.simplified()}); });
    if (stored)
        emit changed();
    return stored;
}

Status Records::rename(const PlayerName& player, const QString& newName) {
    if (player.isComputer)
        return Failure{tr("A computer player keeps its name.")};
    const QString name = newName.simplified();
    Status stored = giveName(name, player, [&] {
        insertPlayer(player);
        m_database.run("UPDATE players SET name = ?, folded_name = ? WHERE id = ?",
                       {name, folded(name), playerId(player)});
    });
    if (stored) {
        emit playerRenamed(player.name, name);
        emit changed();
    }
    return stored;
}

Status Records::reset(const PlayerName& player) {
    Status stored = m_database.transaction(Access::Write, [&] { dropResults(playerId(player)); });
    if (stored)
        emit changed();
    return stored;
}

Status Records::remove(const PlayerName& player) {
    Status stored = m_database.transaction(Access::Write, [&] {
        const QVariant id = playerId(player);
        dropResults(id);
        m_database.run("DELETE FROM players WHERE id = ?", {id});
    });
    if (stored) {
        emit playerRemoved(player);
        emit changed();
    }
    return stored;
}

bool Records::remember(const QList<RememberedReply>& replies) {
    const bool stored = attempt(Access::Write, [&] {
        for (const RememberedReply& reply : replies) {
            m_database.run("INSERT INTO replies VALUES (?, ?, ?, ?) ON CONFLICT (answer, question)"
                           " DO UPDATE SET yes = yes + excluded.yes, no = no + excluded.no",
                           {reply.answer, reply.question, reply.yes, reply.no});
        }
    });
    if (stored)
        emit repliesChanged();
    return stored;
}

QList<RememberedReply> Records::rememberedReplies() {
    QList<RememberedReply> replies;
    attempt(Access::Read, [&] {
        for (const auto& row : m_database.run("SELECT answer, question, yes, no FROM replies ORDER BY 1, 2"))
            replies.append({row[0].toString(), row[1].toString(), row[2].toDouble(), row[3].toDouble()});
    });
    return replies;
}

Status Records::forgetReplies() {
    Status stored = m_database.transaction(Access::Write, [&] { m_database.run("DELETE FROM replies"); });
    if (stored)
        emit repliesChanged();
    return stored;
}

bool Records::attempt(Access access, const std::function<void()>& work) {
    const Status status = m_database.transaction(access, work);
    if (!status)
        emit trouble(status.error());
    return static_cast<bool>(status);
}

Status Records::giveName(const QString& name, const PlayerName& owner, const std::function<void()>& store) {
    if (name.isEmpty())
        return Failure{tr("A name cannot be blank.")};
    if (name.size() > maxNameLength)
        return Failure{tr("A name can have at most %1 characters.").arg(maxNameLength)};
    bool taken = false;
    Status stored = m_database.transaction(Access::Write, [&] {
        taken = folded(name) != folded(owner.name) && playerId({name}).isValid();
        if (!taken)
            store();
    });
    return taken ? Failure{tr("Another player is already called %1.").arg(name)} : stored;
}

void Records::insertPlayer(const PlayerName& player) {
    m_database.run("INSERT OR IGNORE INTO players (name, folded_name, is_computer) VALUES (?, ?, ?)",
                   {player.name, folded(player.name), player.isComputer});
}

QVariant Records::playerId(const PlayerName& player) {
    const auto rows = m_database.run("SELECT id FROM players WHERE folded_name = ? AND is_computer = ?",
                                     {folded(player.name), player.isComputer});
    return rows.value(0).value(0);
}

QList<Standing> Records::sumResults(const QString& condition, const QVariantList& values) {
    RecordsDatabase::Rows rows;
    attempt(Access::Read, [&] {
        rows = m_database.run("SELECT player_id, name, is_computer, variant, outcome, score, helped FROM games"
                              " JOIN results ON game_id = games.id JOIN players ON players.id = player_id WHERE " +
                                  condition + " ORDER BY games.id, seat",
                              values);
    });
    QList<Standing> sums;
    QHash<std::pair<qint64, QString>, qsizetype> places;
    for (const QVariantList& row : std::as_const(rows)) {
        const std::pair key(row[0].toLongLong(), row[3].toString());
        if (!places.contains(key)) {
            places.insert(key, sums.size());
            sums.append({{row[1].toString(), row[2].toBool()}, key.second});
        }
        sums[places.value(key)].add(static_cast<Outcome>(row[4].toInt()), row[5].toDouble(), row[6].toBool());
    }
    return sums;
}

void Records::dropResults(const QVariant& player) {
    // The seat stays, as player 0, so that the opponent's game can still be shown.
    m_database.run("UPDATE results SET player_id = 0 WHERE player_id = ?", {player});
    m_database.run("DELETE FROM results WHERE game_id NOT IN (SELECT game_id FROM results WHERE player_id <> 0)");
    m_database.run("DELETE FROM games WHERE id NOT IN (SELECT game_id FROM results)");
}

} // namespace parlor
