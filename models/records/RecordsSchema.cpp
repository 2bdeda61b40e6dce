#include "models/records/RecordsSchema.h"

namespace parlor {

namespace {

/// Adds the chosen results to the standings, one after another, so that streaks come out right.
QString sumIntoStandings(const QString& condition) {
    const QString unaided = ", CASE WHEN outcome < 2 AND NOT (helped AND shares_help) THEN score END";
    return "INSERT INTO standings SELECT game, variant, player_id, game_id * 100 + seat, 1, outcome = 1, outcome = 2,"
           " outcome = 3, helped AND shares_help, outcome = 1, outcome = 1, score, score" +
           unaided + unaided + " FROM results JOIN games ON games.id = game_id WHERE player_id <> 0 AND " + condition +
           " ORDER BY game_id, seat ON CONFLICT (game, variant, player_id) DO UPDATE SET games = games + 1,"
           " wins = wins + excluded.wins, losses = losses + excluded.losses, ties = ties + excluded.ties,"
           " helped = helped + excluded.helped, streak = (streak + 1) * excluded.wins,"
           " longest_streak = max(longest_streak, (streak + 1) * excluded.wins),"
           " lowest_score = min(lowest_score, excluded.lowest_score), total_score = total_score + excluded.total_score,"
           " lowest_unaided = coalesce(min(lowest_unaided, excluded.lowest_unaided), lowest_unaided,"
           " excluded.lowest_unaided), highest_unaided = coalesce(max(highest_unaided, excluded.highest_unaided),"
           " highest_unaided, excluded.highest_unaided)";
}

QStringList toVersion1() {
    return {
        ("CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL,"
         " is_computer INTEGER NOT NULL, UNIQUE (folded_name, is_computer))"),
        ("CREATE TABLE games (id INTEGER PRIMARY KEY, game TEXT NOT NULL, variant TEXT NOT NULL, detail TEXT NOT NULL,"
         " helped INTEGER NOT NULL, finished INTEGER NOT NULL)"),
        "CREATE INDEX games_by_kind ON games (game, variant)",
        ("CREATE TABLE results (game_id INTEGER NOT NULL, seat INTEGER NOT NULL, player_id INTEGER NOT NULL,"
         " outcome INTEGER NOT NULL, score REAL NOT NULL, PRIMARY KEY (game_id, seat)) WITHOUT ROWID"),
        ("CREATE TABLE replies (answer TEXT NOT NULL, question TEXT NOT NULL, yes REAL NOT NULL, no REAL NOT NULL,"
         " PRIMARY KEY (answer, question)) WITHOUT ROWID"),
    };
}

QStringList toVersion2() {
    return {
        ("CREATE TABLE state (owner TEXT NOT NULL, name TEXT NOT NULL, json TEXT NOT NULL, ticket TEXT NOT NULL,"
         " PRIMARY KEY (owner, name)) WITHOUT ROWID"),
        "ALTER TABLE players ADD COLUMN animal INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE players ADD COLUMN colour INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE players ADD COLUMN hides_betting INTEGER NOT NULL DEFAULT 0",
        QStringLiteral("UPDATE players SET (animal, colour) = (SELECT count(*) + %1, count(*) + %1"
                       " FROM players AS earlier WHERE NOT earlier.is_computer AND earlier.id < players.id)")
            .arg(firstPersonBadge),
        "ALTER TABLE games ADD COLUMN ticket TEXT",
        "ALTER TABLE results ADD COLUMN shares_help INTEGER NOT NULL DEFAULT 1",
        "CREATE UNIQUE INDEX games_by_ticket ON games (ticket) WHERE ticket IS NOT NULL",
        // Without the variant, the index lists a kind's games in their order, and the newest are found at once.
        "DROP INDEX IF EXISTS games_by_kind",
        "CREATE INDEX games_by_kind ON games (game)",
        ("CREATE TABLE standings (game TEXT NOT NULL, variant TEXT NOT NULL, player_id INTEGER NOT NULL,"
         " place INTEGER NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL,"
         " ties INTEGER NOT NULL, helped INTEGER NOT NULL, streak INTEGER NOT NULL, longest_streak INTEGER NOT NULL,"
         " lowest_score REAL NOT NULL, total_score REAL NOT NULL, lowest_unaided REAL, highest_unaided REAL,"
         " PRIMARY KEY (game, variant, player_id)) WITHOUT ROWID"),
        sumIntoStandings("true"),
        "CREATE TRIGGER keep_standings AFTER INSERT ON results BEGIN " +
            sumIntoStandings("game_id = new.game_id AND seat = new.seat") + "; END",
        ("CREATE TABLE world_lessons (thing TEXT PRIMARY KEY, name TEXT NOT NULL, language TEXT NOT NULL,"
         " neighbour TEXT NOT NULL, replies TEXT NOT NULL, learned INTEGER NOT NULL) WITHOUT ROWID"),
        ("CREATE TABLE world_replies (thing TEXT NOT NULL, question TEXT NOT NULL, yes REAL NOT NULL,"
         " no REAL NOT NULL, PRIMARY KEY (thing, question)) WITHOUT ROWID"),
    };
}

} // namespace

QStringList recordsMigration(int version) {
    return version == 1 ? toVersion1() : toVersion2();
}

} // namespace parlor
