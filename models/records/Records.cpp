#include "models/records/Records.h"

#include "models/records/RecordsSchema.h"

namespace parlor {

Records::Records(const QDir& folder, QObject* parent) : QObject(parent), m_database(folder) {
    connect(&m_database, &RecordsDatabase::trouble, this, &Records::trouble);
}

bool Records::add(const GameRecord& record) {
    const auto standings = std::make_shared<std::pair<QList<Standing>, QList<Standing>>>();
    const auto insert = [this, record, standings] {
        standings->first = peopleStandingsIn(record);
        insertGame(record);
        standings->second = peopleStandingsIn(record);
    };
    m_database.keep(insert, [this, kind = record.kind, standings] {
        emit gameAdded(kind);
        for (qsizetype seat = 0; seat < standings->first.size(); ++seat)
            emit standingChanged(kind, standings->first[seat], standings->second[seat]);
    });
    return static_cast<bool>(m_database.flush());
}

Standing Records::standing(const PlayerName& player, RecordKind kind, const QString& variant) {
    Standing found{player, variant};
    m_database.read([&] { found = selectStanding(player, kind, variant); });
    return found;
}

QList<Standing> Records::standings(RecordKind kind) {
    QList<Standing> found;
    m_database.read([&] { found = selectStandings("game = ?", {kind.key()}); });
    return found;
}

QList<GameRecord> Records::games(RecordKind kind, int limit) {
    return readGames(kind, limit, "true", {});
}

QList<GameRecord> Records::gamesOf(const PlayerName& player, RecordKind kind, int limit) {
    // With the count known, the search ends at the player's first game and not at everyone's.
    int count = 0;
    for (const Standing& standing : standings(kind))
        count += standing.player.isSameAs(player) ? standing.games : 0;
    return readGames(kind, std::min(limit, count),
                     "EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND player_id ="
                     " (SELECT id FROM players WHERE folded_name = ? AND is_computer = ?))",
                     {PlayerName::keyOf(player.name), player.isComputer});
}

Standing Records::against(const PlayerName& player, const PlayerName& rival, RecordKind kind) {
    QVariantList sums;
    m_database.read([&] {
        sums = m_database
                   .run("SELECT count(*), sum(own.outcome = 1), sum(own.outcome = 2), sum(own.outcome = 3) FROM games"
                        " CROSS JOIN results AS own ON own.game_id = id CROSS JOIN results AS other"
                        " ON other.game_id = id WHERE game = ? AND own.player_id = ? AND other.player_id = ?",
                        {kind.key(), playerId(player), playerId(rival)})
                   .value(0);
    });
    return {player, {}, sums.value(0).toInt(), sums.value(1).toInt(), sums.value(2).toInt(), sums.value(3).toInt()};
}

QList<GameRecord> Records::readGames(RecordKind kind, int limit, const QString& condition, const QVariantList& values) {
    RecordsFile::Rows rows;
    m_database.read([&] {
        rows = m_database.run("SELECT seat, variant, detail, helped, finished, name, is_computer, outcome, score,"
                              " shares_help FROM (SELECT * FROM games WHERE " +
                                  condition +
                                  " AND game = ? ORDER BY id DESC LIMIT ?) AS recent"
                                  " JOIN results ON game_id = recent.id LEFT JOIN players ON players.id = player_id"
                                  " ORDER BY recent.id DESC, seat",
                              values + QVariantList{kind.key(), limit});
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

std::optional<QList<Person>> Records::people() {
    RecordsFile::Rows rows;
    const auto select = [&] {
        rows =
            m_database.run("SELECT name, animal, colour, hides_betting FROM players WHERE NOT is_computer ORDER BY id");
    };
    if (!m_database.read(select))
        return std::nullopt;
    QList<Person> found;
    for (const QVariantList& row : std::as_const(rows))
        found.append({row[0].toString(), Badge::numbered(row[1].toUInt(), row[2].toUInt()), row[3].toBool()});
    return found;
}

Status Records::addPerson(const Person& person) {
    const QString name = person.name.simplified();
    Status stored = giveName(name, {}, [&] { insertPerson({name, person.badge, person.hidesBetting}); });
    if (stored)
        emit playersChanged();
    return stored;
}

void Records::enrol(const Person& person) {
    m_database.keep([this, person] { insertPerson(person); });
}

void Records::describe(const Person& person) {
    const auto update = [this, person] {
        insertPerson(person);
        m_database.run("UPDATE players SET animal = ?, colour = ?, hides_betting = ? WHERE id = ?",
                       {static_cast<int>(person.badge.animal), static_cast<int>(person.badge.colour),
                        person.hidesBetting, playerId({person.name})});
    };
    m_database.keep(update, [this] { emit playersChanged(); });
}

void Records::hideBettingFromAll() {
    m_database.keep([this] { m_database.run("UPDATE players SET hides_betting = 1"); });
}

Status Records::rename(const PlayerName& player, const QString& newName) {
    if (player.isComputer)
        return Failure{tr("A computer player keeps its name.")};
    const QString name = newName.simplified();
    Status stored = giveName(name, player, [&] {
        insertPlayer(player);
        m_database.run("UPDATE players SET name = ?, folded_name = ? WHERE id = ?",
                       {name, PlayerName::keyOf(name), playerId(player)});
        m_database.run("UPDATE OR REPLACE state SET owner = ? WHERE owner = ?",
                       {PlayerName::keyOf(name), PlayerName::keyOf(player.name)});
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
        if (!player.isComputer)
            m_database.run("DELETE FROM state WHERE owner = ?", {PlayerName::keyOf(player.name)});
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

QList<Standing> Records::peopleStandingsIn(const GameRecord& record) {
    QList<Standing> found;
    for (const PlayerResult& result : record.results) {
        if (!result.player.isComputer)
            found.append(selectStanding(result.player, record.kind, record.variant));
    }
    return found;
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

void Records::insertPerson(const Person& person) {
    m_database.run("INSERT OR IGNORE INTO players VALUES (NULL, ?, ?, 0, ?, ?, ?)",
                   {person.name, PlayerName::keyOf(person.name), static_cast<int>(person.badge.animal),
                    static_cast<int>(person.badge.colour), person.hidesBetting});
}

/// Whoever comes without a badge gets the next in turn.
void Records::insertPlayer(const PlayerName& player) {
    m_database.run(
        "INSERT OR IGNORE INTO players SELECT NULL, ?, ?, ?, count(*) + ?, count(*) + ?, 0 FROM players"
        " WHERE NOT is_computer",
        {player.name, PlayerName::keyOf(player.name), player.isComputer, firstPersonBadge, firstPersonBadge});
}

QVariant Records::playerId(const PlayerName& player) {
    const auto rows = m_database.run("SELECT id FROM players WHERE folded_name = ? AND is_computer = ?",
                                     {PlayerName::keyOf(player.name), player.isComputer});
    return rows.value(0).value(0);
}

Standing Records::selectStanding(const PlayerName& player, RecordKind kind, const QString& variant) {
    return selectStandings("game = ? AND variant = ? AND folded_name = ? AND is_computer = ?",
                           {kind.key(), variant, PlayerName::keyOf(player.name), player.isComputer})
        .value(0, {player, variant});
}

QList<Standing> Records::selectStandings(const QString& condition, const QVariantList& values) {
    const RecordsFile::Rows rows =
        m_database.run("SELECT name, is_computer, variant, games, wins, losses, ties, helped, streak,"
                       " longest_streak, lowest_score, total_score, lowest_unaided, highest_unaided"
                       " FROM standings JOIN players ON players.id = player_id WHERE " +
                           condition + " ORDER BY place",
                       values);
    const auto ifAny = [](const QVariant& score) {
        return score.isNull() ? std::nullopt : std::optional(score.toDouble());
    };
    QList<Standing> sums;
    for (const QVariantList& row : rows) {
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
                     row[11].toDouble(),
                     ifAny(row[12]),
                     ifAny(row[13])});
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
