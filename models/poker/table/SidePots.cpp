#include "models/poker/table/SidePots.h"

#include <algorithm>

namespace parlor {

namespace {

SeatList contendersAbove(const TableState& table, int stake) {
    SeatList contenders;
    for (int step = 1; step <= table.seatCount(); ++step) {
        const int seat = table.leftOf(table.button, step);
        if (!table.seats[seat].folded && table.seats[seat].staked > stake)
            contenders.append(seat);
    }
    return contenders;
}

SeatList bestAmong(const TableState& table, const SeatList& contenders) {
    if (contenders.size() == 1)
        return contenders;
    SeatList winners;
    HandValue best;
    for (const int seat : contenders) {
        if (table.seats[seat].mucked)
            continue;
        const HandValue value = table.seats[seat].value();
        if (value > best)
            winners.clear();
        best = std::max(best, value);
        if (value == best)
            winners.append(seat);
    }
    return winners;
}

void payOut(TableState& table, const TablePot& pot) {
    const int winners = static_cast<int>(pot.winners.size());
    for (int place = 0; place < winners; ++place) {
        const int share = pot.chips / winners + (place < pot.chips % winners ? 1 : 0);
        const int seat = pot.winners[place];
        table.seats[seat].stack += share;
        table.seats[seat].won += share;
        table.events.append(
            {.kind = TableEvent::Win, .seat = seat, .amount = share, .pot = static_cast<int>(table.pots.size())});
    }
    table.pots.append(pot);
}

} // namespace

void settlePots(TableState& table) {
    for (int floor = 0;;) {
        TablePot pot;
        pot.contenders = contendersAbove(table, floor);
        if (pot.contenders.isEmpty())
            return;
        int ceiling = table.pot();
        for (const int seat : std::as_const(pot.contenders))
            ceiling = std::min(ceiling, table.seats[seat].staked);
        for (const TableSeat& seat : std::as_const(table.seats))
            pot.chips += std::clamp(seat.staked, floor, ceiling) - floor;
        pot.winners = bestAmong(table, pot.contenders);
        payOut(table, pot);
        floor = ceiling;
    }
}

} // namespace parlor
