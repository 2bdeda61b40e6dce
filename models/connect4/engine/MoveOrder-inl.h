// Which move to search first. Highway includes this file once for each instruction set, hence the toggling guard.
#if defined(PARLOR_MOVE_ORDER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_MOVE_ORDER_INL_H
#undef PARLOR_MOVE_ORDER_INL_H
#else
#define PARLOR_MOVE_ORDER_INL_H
#endif

#include "models/connect4/engine/MoveFan-inl.h"

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE::lanes {

/// What each trait of a move is worth. A lever is an empty cell in which a player's disc would make a threat.
struct MoveWeights {
    int newThreat;
    int newThreatAboveLanding;
    int newStackedThreat;
    int forcesReply;
    int underOwnThreat;
    int twoUnderOwnThreat;
    int ownLever;
    int ownLandingLever;
    int blockedLine;
    int reply;
    int replyOnLever;
    int lineDespiteFollowUp;
};

/// Fitted by softmax regression to the move with the smallest proof, as tests/benchmarks/MoveWeightsFit.cpp does. They
/// decide only how long a search takes, never its answer.
constexpr MoveWeights moveWeights[4] = {
    {84, 36, 12, -29, -76, 26, 19, 15, 14, -29, -44, -3},
    {109, 16, 89, -95, -185, 71, 31, 0, 14, -35, -38, -3},
    {74, 22, 17, -50, -73, 25, 11, 25, 12, -33, -44, -17},
    {115, 26, 92, -116, -161, 74, 29, 0, 9, -38, -30, -28},
};

/// The rows are for a mover with an even, then an odd number of empty cells; each first holding out, then playing to
/// win.
HWY_INLINE int weightsRow(const SearchNode& node, int target) {
    return node.emptyCells % 2 * 2 + (target > 0 ? 1 : 0);
}

/// The cells of the lines within `room` that hold two or more of `discs`.
HWY_INLINE Cells halfMadeLines(Cells discs, Cells room, int step) {
    const Cells either = discs | down(discs, step);
    const Cells both = discs & down(discs, step);
    const Cells twoOrMore = both | down(both, 2 * step) | (either & down(either, 2 * step));
    return lineCells(twoOrMore & lineStarts(room, step), step);
}

HWY_INLINE Cells leversOf(Cells discs, Cells usableCells, const SolverShape& shape) {
    Cells levers = halfMadeLines(discs, discs | usableCells, 1);
    for (const int step : shape.crossSteps())
        levers = levers | halfMadeLines(discs, discs | usableCells, step);
    return levers & usableCells;
}

HWY_INLINE Cells countLines(Cells room, const SolverShape& shape) {
    Cells count = hn::PopulationCount(lineStarts(room, 1));
    for (const int step : shape.crossSteps())
        count = count + hn::PopulationCount(lineStarts(room, step));
    return count;
}

/// Multiplies in 32 bits, which every instruction set can; only the low half of the result counts.
HWY_INLINE Cells times(Cells count, int weight) {
#if HWY_TARGET == HWY_SCALAR
    return each(hn::GetLane(count) * static_cast<std::uint32_t>(weight));
#else
    const hn::Repartition<std::uint32_t, Tag> halves;
    return hn::MulEven(hn::BitCast(halves, count), hn::Set(halves, static_cast<std::uint32_t>(weight)));
#endif
}

HWY_INLINE Cells weigh(Cells cells, int weight) {
    return times(hn::PopulationCount(cells), weight);
}

/// Says how early to try each move of a distilled fan: the higher, the sooner.
HWY_INLINE void judgeMoves(const SearchNode& node, const MoveWeights& weights, const SolverShape& shape, MoveFan& fan) {
    for (int first = 0; first < shape.columns; first += laneCount) {
        const Cells move = load(fan.move, first);
        const Cells open = load(fan.open, first);
        const Cells threats = load(fan.threats, first);
        const Cells replies = load(fan.replies, first);
        const Cells mover = each(node.mover) | move;
        const Cells landing = (each(node.taken) | move) + each(shape.bottom);
        const Cells newThreats = without(threats & open, each(node.moverThreats));
        const Cells ownLevers = leversOf(mover, without(open, threats), shape);
        const Cells rivalLevers =
            leversOf(each(node.mover ^ node.taken), without(open, each(node.rivalThreats)), shape);

        const Cells attack = weigh(newThreats, weights.newThreat) +
                             weigh(newThreats & up(landing, 1), weights.newThreatAboveLanding) +
                             weigh(newThreats & (up(threats, 1) | down(threats, 1)), weights.newStackedThreat) +
                             weigh(threats & landing, weights.forcesReply) +
                             weigh(each(node.moverThreats) & up(move, 1), weights.underOwnThreat) +
                             weigh(each(node.moverThreats) & up(move, 2), weights.twoUnderOwnThreat) +
                             weigh(ownLevers, weights.ownLever) + weigh(ownLevers & landing, weights.ownLandingLever);
        const Cells defence = times(countLines(without(each(shape.board), mover), shape), -weights.blockedLine) +
                              weigh(replies, weights.reply) + weigh(replies & rivalLevers, weights.replyOnLever) +
                              weigh(load(fan.rivalLines, first), weights.lineDespiteFollowUp);
        store(attack + defence, fan.promise, first);
    }
}

} // namespace parlor::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();

#endif
