#pragma once

#include "models/connect4/Player.h"
#include "models/connect4/rules/Variants.h"
#include "models/connect4/search/Connect4Level.h"

#include <QVariantMap>

namespace parlor {

struct SeatChoice {
    std::optional<Connect4Level> level; ///< nothing for a person
    QString name;                       ///< a person's

    bool operator==(const SeatChoice&) const = default;
};

/// What is chosen before a game. The default is that of a first start: the person begins, against Easy.
struct Connect4Setup {
    Q_DECLARE_TR_FUNCTIONS(Connect4Setup)

public:
    const BoardRules* rules = &classicRules();
    BoardSize size;
    /// By colour.
    std::array<SeatChoice, 2> seats{{{std::nullopt, PlayerName::anonymous().name}, {Connect4Level::Easy, {}}}};
    DiscColour starter = DiscColour::Red;

    /// A failure says what must be changed before a game can start.
    Status check() const;
    /// Two equal computers get different names.
    PlayerName nameOf(DiscColour colour) const;
    /// What the records call this variant and size.
    QString variant() const;
    /// With a person's new name in their seat, unless the other seat has that name.
    Connect4Setup renamed(const QString& oldName, const QString& newName) const;

    /// The form in which it is stored.
    QVariantMap toMap() const;
    static Result<Connect4Setup> fromMap(const QVariantMap& map);

    bool operator==(const Connect4Setup&) const = default;
};

/// The results of the games since the players sat down.
struct Connect4Tally {
    std::array<int, 2> wins{}; ///< by colour
    int ties = 0;

    int games() const { return wins[0] + wins[1] + ties; }
    bool operator==(const Connect4Tally&) const = default;
};

/// A game with its players, from which Connect4Game can go on.
struct SavedConnect4Game {
    Q_DECLARE_TR_FUNCTIONS(SavedConnect4Game)

public:
    explicit SavedConnect4Game(const Connect4Setup& chosen) : setup(chosen), line(*chosen.rules, chosen.size) {}

    Connect4Setup setup;
    MoveHistory line;
    int movesBack = 0;            ///< how far before the end of the line the board stands
    int givenMoves = 0;           ///< the first ones, which only lead to a position that was set up
    std::array<bool, 2> helped{}; ///< by colour
    Connect4Tally tally;

    /// The form in which it is stored.
    QVariantMap toMap() const;
    static Result<SavedConnect4Game> fromMap(const QVariantMap& map);
    /// The record does not hold the colours; its first player gets red.
    static Result<SavedConnect4Game> fromRecord(const GameRecord& record);
};

} // namespace parlor
