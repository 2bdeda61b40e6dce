#pragma once

#include "models/poker/table/TableHand.h"
#include "models/poker/table/opponents/DrawOpponent.h"

#include <QList>

namespace parlor {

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

    /// One line of JSON, as the settings and the records keep it.
    QString toText() const;
    /// Nothing for text that does not describe a table and legal moves.
    static std::optional<HandRecord> fromText(const QString& text);

    /// The hand after all the moves; nothing if one of them is not legal.
    std::optional<TableHand> replay() const;

    bool operator==(const HandRecord&) const = default;
};

} // namespace parlor
