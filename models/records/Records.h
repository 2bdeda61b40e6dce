#pragma once

#include "models/records/GameRecord.h"
#include "models/records/RecordsDatabase.h"

#include <QDir>
#include <QObject>

namespace parlor {

/// Every player's results in every game, kept in the data folder. Names are the same player in any letter case.
/// Trouble with the file is signalled, and a read that fails gives nothing.
class Records : public QObject {
    Q_OBJECT

public:
    static constexpr int maxNameLength = 24;

    /// The file is opened when it is first needed.
    explicit Records(const QDir& folder, QObject* parent = nullptr);

    /// False, after trouble(), if the game could not be stored.
    bool add(const GameRecord& record);

    Standing standing(const PlayerName& player, const QString& game, const QString& variant);
    /// One for each player and variant, in the order in which they first played.
    QList<Standing> standings(const QString& game);
    /// The newest first. The seat of a player who was reset or deleted has no name.
    QList<GameRecord> games(const QString& game, int limit);
    /// People first, then computers.
    QList<PlayerName> players();

    /// Refused for a blank name, and a name that another person has.
    Status addPerson(const QString& name);
    /// Refused for a computer, a blank name, and a name that another person has.
    Status rename(const PlayerName& player, const QString& newName);
    /// Forgets the player's results in every game; their opponents keep theirs.
    Status reset(const PlayerName& player);
    /// Forgets the player's results and name.
    Status remove(const PlayerName& player);

    /// Adds to what is remembered for each answer and question.
    bool remember(const QList<RememberedReply>& replies);
    QList<RememberedReply> rememberedReplies();
    Status forgetReplies();

signals:
    /// Results or players have changed.
    void changed();
    void playerRenamed(const QString& oldName, const QString& newName);
    void playerRemoved(const parlor::PlayerName& player);
    void repliesChanged();
    /// Something that the person should be told: a result was not stored, or the file was set aside.
    void trouble(const QString& message);

private:
    bool attempt(RecordsDatabase::Access access, const std::function<void()>& work);
    /// Runs `store` unless `name` is unfit or belongs to a person other than `owner`.
    Status giveName(const QString& name, const PlayerName& owner, const std::function<void()>& store);
    void insertPlayer(const PlayerName& player);
    QVariant playerId(const PlayerName& player);
    QList<Standing> sumResults(const QString& condition, const QVariantList& values);
    void dropResults(const QVariant& player);

    RecordsDatabase m_database;
};

} // namespace parlor
