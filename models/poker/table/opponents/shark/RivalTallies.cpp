#include "models/poker/table/opponents/shark/RivalTallies.h"

namespace parlor {

QVarLengthArray<SeenBet, 8> betsSeen(const TableState& table, int seat) {
    QVarLengthArray<SeenBet, 8> seen;
    Spot spot{.playersIn = table.seatCount()};
    for (const TableEvent& event : table.events) {
        if (event.kind == TableEvent::Draw && !spot.afterDraw)
            spot = {.afterDraw = true, .playersIn = spot.playersIn};
        spot.bets = event.bets;
        if (event.seat == seat && event.kind >= TableEvent::Fold && event.kind <= TableEvent::Raise)
            seen.append({spot, event.kind});
        if (event.seat == seat && event.kind >= TableEvent::BigBlind && event.kind <= TableEvent::Raise)
            spot.hasPaid |= event.amount > 0;
        spot.playersIn -= event.kind == TableEvent::Fold ? 1 : 0;
    }
    return seen;
}

void RivalTallies::Tally::add(bool did) {
    ++chances;
    times += did ? 1 : 0;
}

RivalTallies::Tally::Leaning RivalTallies::Tally::leaning() const {
    constexpr int fewestChances = 10;
    if (chances < fewestChances)
        return Leaning::Unknown;
    if (times <= seldom * chances)
        return Leaning::Seldom;
    return times >= often * chances ? Leaning::Often : Leaning::Usual;
}

void RivalTallies::add(const TableState& table, int seat) {
    struct Round {
        bool acted = false;
        bool metBet = false;
        bool folded = false;
        bool raised = false;
    };
    Round early;
    Round late;
    for (const SeenBet& bet : betsSeen(table, seat)) {
        Round& round = bet.spot.afterDraw ? late : early;
        round.acted = true;
        round.metBet |= bet.kind != TableEvent::Check && bet.kind != TableEvent::Bet;
        round.folded |= bet.kind == TableEvent::Fold;
        round.raised |= bet.raises();
    }
    ++hands;
    if (early.metBet)
        foldsEarly.add(early.folded);
    if (early.acted)
        raisesEarly.add(early.raised);
    if (late.metBet)
        foldsLate.add(late.folded);
    if (late.raised && table.seats[seat].shown)
        bluffs.add(table.seats[seat].value().category() == HandCategory::HighCard);
}

} // namespace parlor
