#pragma once

#include "models/records/GameRecord.h"
#include "models/records/Person.h"
#include "models/records/RecordsDatabase.h"

namespace parlor {

/// Every player's results in every game, kept in the data folder. Names are the same player in any letter case.
/// Trouble with the file is signalled, and a read that fails gives nothing.
class Records : public QObject {
    Q_OBJECT

public:
    static constexpr int maxNameLength = 24;

    /// The file is opened when it is first needed.
    explicit Records(const QDir& folder, QObject* parent = nullptr);

    /// For the other things that the file holds.
    RecordsDatabase& database() { return m_database; }

    /// False, after trouble(), if the game could not be stored yet; it is kept, and tried again.
    bool add(const GameRecord& record);

    /// Costs the same however many games there are, as do standings() and games().
    Standing standing(const PlayerName& player, RecordKind kind, const QString& variant);
    /// One for each player and variant, in the order in which they first played.
    QList<Standing> standings(RecordKind kind);
    /// The newest first. The seat of a player who was reset or deleted has no name.
    QList<GameRecord> games(RecordKind kind, int limit);
    /// The same, of those in which the player had a seat.
    QList<GameRecord> gamesOf(const PlayerName& player, RecordKind kind, int limit);
    /// The player's games, wins, losses and ties against that rival.
    Standing against(const PlayerName& player, const PlayerName& rival, RecordKind kind);
    /// People first, then computers.
    QList<PlayerName> players();
    /// In the order in which they came. Nothing if the file cannot be read.
    std::optional<QList<Person>> people();

    /// Refused for a blank name, and a name that another person has.
    Status addPerson(const Person& person);
    /// Adds the person, unless one of that name is there.
    void enrol(const Person& person);
    /// Stores the person's badge and their choice about betting.
    void describe(const Person& person);
    void hideBettingFromAll();
    /// Refused for a computer, a blank name, and a name that another person has.
    Status rename(const PlayerName& player, const QString& newName);
    /// Forgets the player's results in every game; their opponents keep theirs.
    Status reset(const PlayerName& player);
    /// Forgets the player's results, their name and all that is stored for them.
    Status remove(const PlayerName& player);

    /// Adds to what is remembered for each answer and question.
    void remember(const QList<RememberedReply>& replies);
    QList<RememberedReply> rememberedReplies();
    Status forgetReplies();

signals:
    /// Comes once the game is in the file.
    void gameAdded(parlor::RecordKind kind);
    /// Follows gameAdded(), for each person who took part.
    void standingChanged(parlor::RecordKind kind, const parlor::Standing& before, const parlor::Standing& after);
    /// A player was added, renamed, reset or deleted, so any game's results may read differently.
    void playersChanged();
    void playerRenamed(const QString& oldName, const QString& newName);
    void playerRemoved(const parlor::PlayerName& player);
    void repliesChanged();
    /// Something that the person should be told: a result is not stored yet, or the file was set aside.
    void trouble(const QString& message);

private:
    void insertGame(const GameRecord& record);
    QList<Standing> peopleStandingsIn(const GameRecord& record);
    QList<GameRecord> readGames(RecordKind kind, int limit, const QString& condition, const QVariantList& values);
    void insertPerson(const Person& person);
    /// Runs `store` unless `name` is unfit or belongs to a person other than `owner`.
    Status giveName(const QString& name, const PlayerName& owner, const std::function<void()>& store);
    void insertPlayer(const PlayerName& player);
    QVariant playerId(const PlayerName& player);
    Standing selectStanding(const PlayerName& player, RecordKind kind, const QString& variant);
    QList<Standing> selectStandings(const QString& condition, const QVariantList& values);
    void dropResults(const QVariant& player);

    RecordsDatabase m_database;
};

} // namespace parlor
