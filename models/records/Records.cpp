#include "models/records/Records.h"

namespace parlor {

Records::Records(const QDir& folder, QObject* parent) : QObject(parent), m_database(folder) {
    connect(&m_database, &RecordsDatabase::trouble, this, &Records::trouble);
}

bool Records::add(const GameRecord& record) {
    m_database.keep([this, record] { insertGame(record); }, [this, kind = record.kind] { emit gameAdded(kind); });
    return static_cast<bool>(m_database.flush());
}

Standing Records::standing(const PlayerName& player, RecordKind kind, const QString& variant) {
    const QList<Standing> found =
        readStandings("game = ? AND variant = ? AND folded_name = ? AND is_computer = ?",
                      {kind.key(), variant, PlayerName::keyOf(player.name), player.isComputer});
    return found.value(0, {player, variant});
}

QList<Standing> Records::standings(RecordKind kind) {
    return readStandings("game = ?", {kind.key()});
}

QList<GameRecord> Records::games(RecordKind kind, int limit) {
    RecordsFile::Rows rows;
    m_database.read([&] {
        rows =
            m_database.run("SELECT seat, variant, detail, helped, finished, name, is_computer, outcome, score,"
                           " shares_help FROM (SELECT * FROM games WHERE game = ? ORDER BY id DESC LIMIT ?) AS recent"
                           " JOIN results ON game_id = recent.id LEFT JOIN players ON players.id = player_id"
                           " ORDER BY recent.id DESC, seat",
                           {kind.key(), limit});
    });
    QList<GameRecord> records;
    for (const QVariantList& row : std::as_const(rows)) {
        if (row[0].toInt() == 0 || records.isEmpty()) {
            const QDateTime finished = QDateTime::fromSecsSinceEpoch(row[4].toLongLong());
            records.append({kind, row[1].toString(), {}, row[2].toString(), row[3].toBool(), finished});
        }
        const PlayerName player{row[5].toString(), row[6].toBool()};
        records.last().results.append(
            {player, static_cast<Outcome>(row[7].toInt()), row[8].toDouble(), row[9].toBool()});
    }
    return records;
}

QList<PlayerName> Records::players() {
    QList<PlayerName> names;
    m_database.read([&] {
        for (const auto& row :
             m_database.run("SELECT name, is_computer FROM players ORDER BY is_computer, folded_name"))
            names.append({row[0].toString(), row[1].toBool()});
    });
    return names;
}

Status Records::addPerson(const QString& name) {
    Status stored = giveName(name.simplified(), {}, [&] { insertPlayer({name.simplified()}); });
    if (stored)
        emit playersChanged();
    return stored;
}

Status Records::rename(const PlayerName& player, const QString& newName) {
    if (player.isComputer)
        return Failure{tr("A computer player keeps its name.")};
    const QString name = newName.simplified();
    Status stored = giveName(name, player, [&] {
        insertPlayer(player);
        m_database.run("UPDATE players SET name = ?, folded_name = ? WHERE id = ?",
                       {name, PlayerName::keyOf(name), playerId(player)});
    });
    if (stored) {
        emit playerRenamed(player.name, name);
        emit playersChanged();
    }
    return stored;
}

Status Records::reset(const PlayerName& player) {
    Status stored = m_database.write([&] { dropResults(playerId(player)); });
    if (stored)
        emit playersChanged();
    return stored;
}

Status Records::remove(const PlayerName& player) {
    Status stored = m_database.write([&] {
        const QVariant id = playerId(player);
        dropResults(id);
        m_database.run("DELETE FROM players WHERE id = ?", {id});
    });
    if (stored) {
        emit playerRemoved(player);
        emit playersChanged();
    }
    return stored;
}

void Records::remember(const QList<RememberedReply>& replies) {
    const auto add = [this, replies] {
        for (const RememberedReply& reply : replies) {
            m_database.run("INSERT INTO replies VALUES (?, ?, ?, ?) ON CONFLICT (answer, question)"
                           " DO UPDATE SET yes = yes + excluded.yes, no = no + excluded.no",
                           {reply.answer, reply.question, reply.yes, reply.no});
        }
    };
    m_database.keep(add, [this] { emit repliesChanged(); });
}

QList<RememberedReply> Records::rememberedReplies() {
    QList<RememberedReply> replies;
    m_database.read([&] {
        for (const auto& row : m_database.run("SELECT answer, question, yes, no FROM replies ORDER BY 1, 2"))
            replies.append({row[0].toString(), row[1].toString(), row[2].toDouble(), row[3].toDouble()});
    });
    return replies;
}

Status Records::forgetReplies() {
    Status stored = m_database.write([&] { m_database.run("DELETE FROM replies"); });
    if (stored)
        emit repliesChanged();
    return stored;
}

void Records::insertGame(const GameRecord& record) {
    m_database.run("INSERT OR IGNORE INTO games (game, variant, detail, helped, finished, ticket)"
                   " VALUES (?, ?, ?, ?, ?, nullif(?, ''))",
                   {record.kind.key(), record.variant, record.detail, record.helped, record.finished.toSecsSinceEpoch(),
                    record.ticket});
    const QVariantList inserted = m_database.run("SELECT changes(), last_insert_rowid()").constFirst();
    if (!inserted[0].toBool())
        return;
    int seat = 0;
    for (const auto& [player, outcome, score, sharesHelp] : record.results) {
        insertPlayer(player);
        m_database.run("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)",
                       {inserted[1], seat++, playerId(player), static_cast<int>(outcome), score, sharesHelp});
    }
}

Status Records::giveName(const QString& name, const PlayerName& owner, const std::function<void()>& store) {
    if (name.isEmpty())
        return Failure{tr("A name cannot be blank.")};
    if (name.size() > maxNameLength)
        return Failure{tr("A name can have at most %1 characters.").arg(maxNameLength)};
    bool taken = false;
    Status stored = m_database.write([&] {
        taken = PlayerName::keyOf(name) != PlayerName::keyOf(owner.name) && playerId({name}).isValid();
        if (!taken)
            store();
    });
    return taken ? Failure{tr("Another player is already called %1.").arg(name)} : stored;
}

void Records::insertPlayer(const PlayerName& player) {
    m_database.run("INSERT OR IGNORE INTO players (name, folded_name, is_computer) VALUES (?, ?, ?)",
                   {player.name, PlayerName::keyOf(player.name), player.isComputer});
}

QVariant Records::playerId(const PlayerName& player) {
    const auto rows = m_database.run("SELECT id FROM players WHERE folded_name = ? AND is_computer = ?",
                                     {PlayerName::keyOf(player.name), player.isComputer});
    return rows.value(0).value(0);
}

QList<Standing> Records::readStandings(const QString& condition, const QVariantList& values) {
    RecordsFile::Rows rows;
    m_database.read([&] {
        rows = m_database.run("SELECT name, is_computer, variant, games, wins, losses, ties, helped, streak,"
                              " longest_streak, lowest_score, total_score"
                              " FROM standings JOIN players ON players.id = player_id WHERE " +
                                  condition + " ORDER BY place",
                              values);
    });
    QList<Standing> sums;
    for (const QVariantList& row : std::as_const(rows)) {
        sums.append({{row[0].toString(), row[1].toBool()},
                     row[2].toString(),
                     row[3].toInt(),
                     row[4].toInt(),
                     row[5].toInt(),
                     row[6].toInt(),
                     row[7].toInt(),
                     row[8].toInt(),
                     row[9].toInt(),
                     row[10].toDouble(),
                     row[11].toDouble()});
    }
    return sums;
}

void Records::dropResults(const QVariant& player) {
    m_database.run("DELETE FROM standings WHERE player_id = ?", {player});
    // The seat stays, as player 0, so that the opponent's game can still be shown.
    m_database.run("UPDATE results SET player_id = 0 WHERE player_id = ?", {player});
    m_database.run("DELETE FROM results WHERE game_id NOT IN (SELECT game_id FROM results WHERE player_id <> 0)");
    m_database.run("DELETE FROM games WHERE id NOT IN (SELECT game_id FROM results)");
}

} // namespace parlor
