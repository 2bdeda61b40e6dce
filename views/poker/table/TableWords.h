#pragma once

#include "models/common/Badge.h"
#include "models/poker/table/Tournament.h"

#include <QLocale>

namespace parlor {

/// What the window says about a hand at the table, in the person's language.
class TableWords {
    Q_DECLARE_TR_FUNCTIONS(TableWords)

public:
    static QString chips(int count) { return QLocale().toString(count); }
    static QString level(DrawOpponent::Level level);
    /// "3 × Medium"
    static QString rivals(int count, DrawOpponent::Level level);
    /// Who sits in a computer's chair.
    static Animal animalIn(int chair) { return Badge::numbered(chair - 1).animal; }
    static QString nameIn(int chair);
    static QString name(const TableState& table, int seat) { return nameIn(table.seats[seat].chair); }
    /// "2nd place"
    static QString place(int place);
    /// "460 · drew 3"
    static QString standing(const TableSeat& seat);

    /// What to do now, or how the hand ended.
    static QString heading(const SeatView& view);
    static QString heading(const TournamentResult& result);
    /// The kind of table and its limits.
    static QString stakes(const HandRecord& record);
    /// Why the main pot went where it did.
    static QString verdict(const SeatView& view);
    /// A sentence for each thing that has happened.
    static QStringList log(const SeatView& view, const HandRecord& record);

    /// A move of the player on turn, as its button says it: "Raise to 20".
    static QString move(const TableState& table, const TableMove& move);
    /// The same, with the discards named.
    static QString advice(const SeatView& view, const TableMove& move);

private:
    static QString sentence(const SeatView& view, const TableEvent& event);
    static QString winSentence(const TableState& table, const TableEvent& event);
    static QString reason(const SeatView& view, const TablePot& pot);
    static QString reason(HandValue winner, HandValue loser);
};

} // namespace parlor
