#pragma once

#include "models/common/Result.h"
#include "models/poker/table/TableHand.h"
#include "models/poker/table/opponents/DrawOpponent.h"

#include <QVariantMap>

namespace parlor {

/// What a tournament's earlier hands left behind.
struct TournamentSoFar {
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    QList<int> out = {}; ///< the chairs of those who went broke, the first first
    bool coached = false;

    bool operator==(const TournamentSoFar&) const = default;
};

/// All that it takes to play one of the person's hands again, finished or not. The person has the first seat.
struct HandRecord {
    static constexpr int personSeat = 0;
    static constexpr int maxStack = 100'000'000;

    int number = 1; ///< counted at this table
    DrawOpponent::Level level = DrawOpponent::Medium;
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    QList<int> stacks = {}; ///< before the blinds
    int button = 0;
    std::uint64_t seed = 0;
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    QList<TableMove> moves = {};
    bool coached = false;
    bool explained = false; ///< a first hand, whose steps are explained as they come
    TableTerms terms = {};
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    std::optional<TournamentSoFar> tournament = {};

    /// How many sat down, those who are out included.
    int entrants() const { return static_cast<int>(stacks.size() + (tournament ? tournament->out.size() : 0)); }
    /// The chair of each seat.
    QList<int> chairs() const;
    /// The records' name for this kind of table, such as "expert 4".
    QString variant() const;
    /// For the choice that is due. It is tied to the hand, so that a restart cannot change a computer's mind.
    std::uint64_t seedOfTurn() const { return scramble(seed) + moves.size(); }

    /// The form in which it is stored.
    QVariantMap toMap() const;
    /// Fails on fields that do not describe a table and legal moves.
    static Result<HandRecord> fromMap(const QVariantMap& map);
    /// The same as one line of JSON, for a game's detail in the records.
    QString toText() const;
    static std::optional<HandRecord> fromText(const QString& text);

    /// The hand after all the moves; nothing if one of them is not legal.
    std::optional<TableHand> replay() const;

    bool operator==(const HandRecord&) const = default;
};

} // namespace parlor
