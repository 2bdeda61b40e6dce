#pragma once

#include "models/poker/table/opponents/DrawOpponent.h"

#include <QLocale>

namespace parlor {

/// What the window says about a hand at the table, in the person's language.
class TableWords {
    Q_DECLARE_TR_FUNCTIONS(TableWords)

public:
    static QString chips(int count) { return QLocale().toString(count); }
    static QString level(DrawOpponent::Level level);
    static QString name(int seat);
    /// "460 · drew 3"
    static QString standing(const TableSeat& seat);

    /// What to do now, or how the hand ended.
    static QString heading(const SeatView& view);
    /// Why the main pot went where it did.
    static QString verdict(const TableState& table);
    /// A sentence for each thing that has happened.
    static QStringList log(const SeatView& view);

    /// A move of the player on turn, as its button says it: "Raise to 20".
    static QString move(const TableState& table, const TableMove& move);
    /// The same, with the discards named.
    static QString advice(const SeatView& view, const TableMove& move);

private:
    static QString sentence(const SeatView& view, const TableEvent& event);
    static QString winSentence(const TableState& table, const TableEvent& event);
    static QString reason(const TableState& table, const TablePot& pot);
    static QString reason(HandValue winner, HandValue loser);
};

} // namespace parlor
