#pragma once

#include "models/poker/table/HandRecord.h"
#include "models/records/GameRecord.h"

namespace parlor {

/// How a tournament ended.
struct TournamentResult {
    DrawOpponent::Level level = DrawOpponent::Medium;
    QList<int> order; ///< every chair, the winner's first
    int hands = 0;    ///< that the person played
    bool coached = false;

    /// The person's, from 1.
    int place() const { return static_cast<int>(order.indexOf(HandRecord::personSeat)) + 1; }

    bool operator==(const TournamentResult&) const = default;
};

/// One of a person's tournaments, as the records hold it.
struct PastTournament {
    QDateTime finished;
    TournamentResult result;
};

/// A tournament's rules: everyone starts level, the blinds rise, the broke are out, and the last player left wins.
namespace tournament {

constexpr RecordKind recordKind{"tournament"};
constexpr int handsPerLevel = 10;

/// The big blind of that hand, counted from 1.
int bigBlindOf(int hand);
/// How many hands, that one included, are left at its blinds; 0 once they rise no more.
int handsLeftAtLevel(int hand);

/// The deal that follows `last`, which ended as `table`, without those who went broke. Of two who did, the one who
/// began the hand with more chips places higher.
HandRecord nextHand(const HandRecord& last, const TableState& table, std::uint64_t seed);
/// True if the hand has left the person with no chips, or with all of them.
bool isDecidedBy(const TableState& table);
/// The result once the person plays no more after `last`, a finished hand. If they leave with chips, they take the
/// lowest place still open. The computers play on for the other places, always alike.
TournamentResult resultAfter(const HandRecord& last);

GameRecord toGameRecord(const PlayerName& person, const HandRecord& last, const TournamentResult& result);
/// That person's tournaments among `games`, in the same order.
QList<PastTournament> of(const PlayerName& person, const QList<GameRecord>& games);

} // namespace tournament

} // namespace parlor
