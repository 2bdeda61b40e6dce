#include "models/poker/table/opponents/ExpertOpponent.h"

#include "models/poker/table/opponents/StartingHand.h"

namespace parlor {

namespace {

/// What it costs, in small bets, to have one more rival bet later in the last round.
constexpr double costOfEarlyPosition = 0.03;
/// A bluff that pays stops paying if it is made every time.
constexpr double shareOfBluffsMade = 0.5;

MoveMix drawByRule(const SeatView& view) {
    const StartingHand hand(view.cards);
    const TableMove usual{TableMove::Draw, hand.discards(hand.usualDraw())};
    // Drawing one to three of a kind passes for two pair, which helps only while there is betting to come.
    const bool bettingFollows = view.own().canBet() && std::ranges::count_if(view.table.seats, &TableSeat::canBet) > 1;
    if (bettingFollows && view.value().category() == HandCategory::ThreeOfAKind)
        return {{usual, 0.6}, {{TableMove::Draw, hand.discards(1)}, 0.4}};
    return {{usual}};
}

int rivalsWhoBetLater(const TableState& table) {
    int rivals = 0;
    for (int seat = table.toAct; seat != table.button;) {
        seat = table.leftOf(seat);
        rivals += table.seats[seat].canBet() ? 1 : 0;
    }
    return rivals;
}

MoveMix betByEquity(const KnownRivals& rivals, const SeatView& view, Random& random) {
    const TableState& table = view.table;
    const bool afterDraw = table.phase == TableState::LastBetting;
    const EquitySimulation simulation(view, random, rivals);
    const double position = afterDraw ? 0 : costOfEarlyPosition * table.smallBet * rivalsWhoBetLater(table);
    const double byCall = simulation.gainFrom(TableMove::Call) - position;
    const bool folds = table.allows(TableMove::Fold) && byCall < 0;
    const TableMove quiet{folds ? TableMove::Fold : TableMove::Call};
    if (!table.allows(TableMove::Raise) || simulation.gainFrom(TableMove::Raise) - position <= (folds ? 0 : byCall))
        return {{quiet}};
    const int strength = afterDraw ? handStrength::of(view.value()) : StartingHand(view.cards).promise();
    if (strength < handStrength::pairOf(Card::Six))
        return {{{TableMove::Raise}, shareOfBluffsMade}, {quiet, 1 - shareOfBluffsMade}};
    return {{{TableMove::Raise}}};
}

} // namespace

MoveMix ExpertOpponent::considerKnowing(const KnownRivals& rivals, const SeatView& view, Random& random) const {
    if (const HeadsUpTree::Node* node = HeadsUpTree::standard().find(view.table))
        return lookUp(view, *node);
    return view.table.phase == TableState::Drawing ? drawByRule(view) : betByEquity(rivals, view, random);
}

MoveMix ExpertOpponent::lookUp(const SeatView& view, const HeadsUpTree::Node& node) const {
    const StartingHand hand(view.cards);
    const bool draws = node.phase == TableState::Drawing;
    const auto moveOf = [&](int action) {
        return draws ? TableMove{TableMove::Draw, hand.discards(action)}
                     : TableMove{static_cast<TableMove::Kind>(action)};
    };
    const int slot =
        node.slotOf(node.phase == TableState::LastBetting ? handStrength::of(view.value()) : hand.bucket());
    MoveMix mix;
    double total = 0;
    for (int action = 0; action < node.actions; ++action) {
        const double weight = m_strategy.weight(slot + action);
        if (const TableMove move = moveOf(action); weight > 0 && view.table.allows(move.kind)) {
            mix.append({move, weight});
            total += weight;
        }
    }
    for (MoveChance& option : mix)
        option.chance /= total;
    if (mix.isEmpty())
        mix.append({moveOf(draws ? hand.usualDraw() : int{TableMove::Call})});
    return mix;
}

} // namespace parlor
