#include "models/poker/table/TableState.h"

#include <algorithm>

namespace parlor {

namespace {

/// The highest bet that any other player who is still in could reach in this round.
int reachOfOthers(const TableState& table, int seat) {
    int reach = 0;
    for (int other = 0; other < table.seatCount(); ++other) {
        if (other != seat && !table.seats[other].folded)
            reach = std::max(reach, table.seats[other].bet + table.seats[other].stack);
    }
    return reach;
}

} // namespace

int TableState::pot() const {
    int chips = 0;
    for (const TableSeat& seat : seats)
        chips += seat.staked;
    return chips;
}

int TableState::playersIn() const {
    return static_cast<int>(std::ranges::count(seats, false, &TableSeat::folded));
}

bool TableState::hasAllIn() const {
    return std::ranges::any_of(events, &TableEvent::allIn);
}

int TableState::owed(int seat) const {
    // A short big blind sets a level that nobody may be left to match.
    return std::clamp(std::min(level, reachOfOthers(*this, seat)) - seats[seat].bet, 0, seats[seat].stack);
}

int TableState::raiseLevel() const {
    return std::min(fullLevel + betSize(), seats[toAct].bet + seats[toAct].stack);
}

int TableState::potAfterCall() const {
    const int ownStake = seats[toAct].staked + owed(toAct);
    int chips = owed(toAct);
    for (const TableSeat& seat : seats)
        chips += std::min(seat.staked, ownStake);
    return chips;
}

bool TableState::mustAct(int seat) const {
    return seats[seat].canBet() && (owed(seat) > 0 || (!seats[seat].acted && reachOfOthers(*this, seat) > level));
}

bool TableState::allows(TableMove::Kind kind) const {
    if (phase == Over || (phase == Drawing) != (kind == TableMove::Draw))
        return false;
    if (kind == TableMove::Fold)
        return owed(toAct) > 0;
    if (kind == TableMove::Raise)
        return !seats[toAct].acted && bets < maxBets && raiseLevel() > level && reachOfOthers(*this, toAct) > level;
    return true;
}

} // namespace parlor
