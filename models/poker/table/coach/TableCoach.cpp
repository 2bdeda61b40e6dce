#include "models/poker/table/coach/TableCoach.h"

#include "models/poker/table/opponents/StartingHand.h"

#include <cmath>

namespace parlor {

namespace {

using Reason = TableAdvice::Reason;

/// A chance that is shown needs more deals than a computer's choice does.
constexpr int coachEffort = 8;
/// A move that Expert makes this often is no mistake.
constexpr double soundShare = 0.1;
/// Two draws whose chances are closer than this are within the simulation's noise.
constexpr double leastChanceLost = 0.02;
constexpr double probablyBest = 0.75;

Reason reasonToDraw(const SeatView& view, int count) {
    const HandCategory category = view.value().category();
    const StartingHand hand(view.cards);
    if (count == 0)
        return category >= HandCategory::Straight ? Reason::PatHand : Reason::PatBluff;
    if (count == 1 && hand.drawsToFour())
        return Reason::KeepFour;
    if (category == HandCategory::HighCard)
        return count == PokerHand::fullSize ? Reason::KeepNothing : Reason::KeepHighCards;
    return count == hand.largestDraw() ? Reason::KeepMade : Reason::KeepKicker;
}

Reason reasonToBet(const SeatView& view, TableMove::Kind move, double chance) {
    const TableState& table = view.table;
    const bool afterDraw = table.phase == TableState::LastBetting;
    if (move == TableMove::Raise) {
        if (chance * table.playersIn() >= 1)
            return Reason::Ahead;
        if (!afterDraw)
            return Reason::Pressure;
        return view.value().category() == HandCategory::HighCard ? Reason::Bluff : Reason::ThinValue;
    }
    const int owed = table.owed(view.seat);
    if (owed == 0)
        return chance > probablyBest ? Reason::Trap : Reason::FreeToStay;
    const bool isWorthIt = chance * table.potAfterCall() >= owed;
    if (move == TableMove::Fold)
        return isWorthIt ? Reason::TroubleAhead : Reason::TooDear;
    if (isWorthIt)
        return Reason::WorthThePrice;
    return afterDraw ? Reason::CatchesBluffs : Reason::MayImprove;
}

/// Every draw meets the same replacements, so that two can be compared.
double chanceAfterDraw(const EquitySimulation& simulation, CardSet discards, std::uint64_t seed) {
    Random random(scramble(seed));
    return simulation.chanceToWinAfter(discards, random);
}

EquitySimulation simulationFor(const SeatView& view, std::uint64_t seed) {
    Random random(seed);
    return {view, random, {}, coachEffort};
}

} // namespace

TableAdvice TableCoach::advise(const SeatView& view, CardSet marked, std::uint64_t seed) const {
    const EquitySimulation simulation = simulationFor(view, seed);
    TableAdvice advice;
    advice.chance = view.awaitsDraw() ? chanceAfterDraw(simulation, marked, seed) : simulation.chanceToWin();
    if (!view.isOnTurn())
        return advice;
    Random random(seed);
    advice.moves = m_expert.consider(view, random);
    std::ranges::stable_sort(advice.moves, std::greater(), &MoveChance::chance);
    const TableMove& move = advice.moves.first().move;
    advice.reason =
        view.awaitsDraw() ? reasonToDraw(view, move.discards.size()) : reasonToBet(view, move.kind, advice.chance);
    return advice;
}

std::optional<CostlyDecision> TableCoach::costliestIn(const HandRecord& record) const {
    std::optional<CostlyDecision> costliest;
    HandRecord soFar = record;
    soFar.moves.clear();
    TableHand hand = *soFar.replay();
    for (const TableMove& move : record.moves) {
        if (hand.state().toAct == HandRecord::personSeat) {
            CostlyDecision decision = judge(hand.viewOf(HandRecord::personSeat), move, soFar.seedOfTurn());
            if (decision.chips > (costliest ? costliest->chips : 0))
                costliest = std::move(decision);
        }
        hand.play(move);
        soFar.moves.append(move);
    }
    return costliest;
}

CostlyDecision TableCoach::judge(const SeatView& view, const TableMove& made, std::uint64_t seed) const {
    CostlyDecision decision{view, made, advise(view, made.discards, seed)};
    const auto isMade = [&made](const MoveChance& each) { return each.move == made && each.chance >= soundShare; };
    if (std::ranges::any_of(decision.advice.moves, isMade))
        return decision;

    const EquitySimulation simulation = simulationFor(view, seed);
    const TableMove& advised = decision.advice.moves.first().move;
    double cost = 0;
    if (made.kind == TableMove::Draw) {
        const double chanceLost = chanceAfterDraw(simulation, advised.discards, seed) - decision.advice.chance;
        cost = chanceLost < leastChanceLost ? 0 : chanceLost * view.table.pot();
    } else {
        const auto gain = [&](TableMove::Kind kind) { return kind == TableMove::Fold ? 0 : simulation.gainFrom(kind); };
        cost = gain(advised.kind) - gain(made.kind);
    }
    decision.chips = static_cast<int>(std::lround(cost));
    return decision;
}

} // namespace parlor
