#pragma once

#include "models/poker/table/HandRecord.h"
#include "models/records/Records.h"

namespace parlor {

/// One of a person's finished hands, as the records hold it.
struct PastHand {
    QDateTime finished;
    HandRecord record;
    int ordinal = 0; ///< among all of that person's hands, from 1
    int won = 0;
    double wonSoFar = 0;

    /// The end of the hand, as the person saw it.
    SeatView view() const { return record.replay()->viewOf(HandRecord::personSeat); }
};

/// How hands at the table are kept in the records, and written out as text.
namespace pastHands {

constexpr RecordKind recordKind{"table"};
/// A tournament's hands are kept apart, since its chips are not the table's.
constexpr RecordKind tournamentKind{"tournament-hand"};

GameRecord toGameRecord(const PlayerName& person, const HandRecord& record, int chipsWon);
/// That person's hands among `games`, which come newest first, as the result does. `standings` tell what came before.
QList<PastHand> of(const PlayerName& person, const QList<GameRecord>& games, const QList<Standing>& standings);
/// The latest hands that the person played against Sharks, the oldest first.
QList<HandRecord> amongSharks(const PlayerName& person, Records& records);
/// The oldest first, in English whatever the language. Cards that the person never saw are left out.
QString transcript(const QList<PastHand>& hands);

} // namespace pastHands

} // namespace parlor
