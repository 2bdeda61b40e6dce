#include "models/poker/table/opponents/DrawMatch.h"

#include "models/poker/table/TableHand.h"

#include <cmath>

namespace parlor {

namespace {

/// The hand as far as the first player, in `seat` and chair 0, has a part in it.
TableState playedFrom(int seat, TableHand hand, const DrawOpponent& first, const DrawOpponent& others, Random random) {
    for (int chair = 0; chair < hand.state().seatCount(); ++chair)
        hand.setChair(hand.state().leftOf(seat, chair), chair);
    while (!hand.isOver() && !hand.state().seats[seat].folded) {
        const int toAct = hand.state().toAct;
        hand.play((toAct == seat ? first : others).choose(hand.viewOf(toAct), random));
    }
    return hand.state();
}

} // namespace

DrawMatch::Score DrawMatch::play(DrawOpponent& first, DrawOpponent& others,
                                 const std::function<void(double)>& progress) const {
    const qint64 deals = std::max<qint64>(2, (hands + seats - 1) / seats);
    const std::vector<int> stacks(seats, TableState::buyIn);
    std::vector<TableState> played(seats);
    Random seeds(seed);
    qint64 sum = 0;
    qint64 squares = 0;
    for (qint64 deal = 0; deal < deals; ++deal) {
        const TableHand dealt(stacks, 0, seeds.next(), {.mucking = Mucking::Everyone});
        const Random choices(seeds.next());
        qint64 won = 0;
        for (int seat = 0; seat < seats; ++seat) {
            played[seat] = playedFrom(seat, dealt, first, others, choices);
            won += played[seat].seats[seat].stack - TableState::buyIn;
        }
        first.observe(played);
        others.observe(played);
        sum += won;
        squares += won * won;
        if (progress && deal % 4096 == 4095)
            progress(static_cast<double>(deal) / static_cast<double>(deals));
    }
    const auto count = static_cast<double>(deals);
    const double mean = static_cast<double>(sum) / count;
    const double variance = std::max(0.0, static_cast<double>(squares) - count * mean * mean) / (count - 1);
    const double scale = 100.0 / TableState::usualBet / seats;
    return {mean * scale, 1.96 * std::sqrt(variance / count) * scale};
}

} // namespace parlor
