// Pop Out's rules on vectors of cell sets, one lane for each column. Highway includes this file once for each
// instruction set, hence the toggling guard.
#if defined(PARLOR_POP_OUT_FAN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_POP_OUT_FAN_INL_H
#undef PARLOR_POP_OUT_FAN_INL_H
#else
#define PARLOR_POP_OUT_FAN_INL_H
#endif

#include "models/connect4/engine/CellLanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE::lanes {

/// A position in which the mover cannot win at once.
struct PopOutNode {
    CellSet mover;
    CellSet other;
    CellSet drops; ///< the landing cells after which the other cannot win at once
};

/// One player's discs, and the cells that would complete a line of theirs across columns, taken cells included.
struct Forces {
    HWY_INLINE Forces(Cells ownDiscs, const SolverShape& shape)
        : discs(ownDiscs), ends(completingAcross(ownDiscs, shape)) {}

    Cells discs;
    Cells ends;
};

/// Adding the bottom row carries to the first free cell of each column:  0000111 + 0000001  ->  0001000
HWY_INLINE Cells landingCells(Cells taken, const SolverShape& shape) {
    return (taken + each(shape.bottom)) & each(shape.board);
}

/// The discs after the bottom one of `column` is gone:  0010110  ->  0001011
HWY_INLINE Cells afterPop(Cells discs, Cells column) {
    return without(discs, column) | (down(discs, 1) & column);
}

/// The cells into which a pop of the player's would let one of their discs fall to complete a line. A pop moves one
/// column, and a line across has one cell in it, so its other three stay where `ends` saw them.
HWY_INLINE Cells winningPops(const Forces& player, const SolverShape& shape) {
    const Cells feet = player.discs & each(shape.bottom);
    return down(player.discs, 1) & player.ends & (up(feet, shape.rows) - feet);
}

HWY_INLINE Cells threatsOf(const Forces& player, const SolverShape& shape) {
    return (player.ends | completingUpright(player.discs)) & each(shape.board);
}

/// Not empty if the player, whose turn it is, can win at once.
HWY_INLINE Cells winsAtOnce(const Forces& player, Cells taken, const SolverShape& shape) {
    return (threatsOf(player, shape) & landingCells(taken, shape)) | winningPops(player, shape);
}

/// The drops after which `rival` cannot win at once. A drop moves none of the rival's discs, so it stops no pop.
HWY_INLINE Cells safeDrops(const Forces& rival, Cells taken, const SolverShape& shape) {
    return chooseBy(winningPops(rival, shape), safeMoves(landingCells(taken, shape), threatsOf(rival, shape)), each(0));
}

/// The key that a position shares with its mirror image. Adding the mover's discs to the taken cells gives each
/// column a number of its own, which stays within its bits:  0000101 + 0000111  ->  0001100
HWY_INLINE Cells keyOf(Cells mover, Cells taken, const SolverShape& shape) {
    const Cells key = mover + taken;
    Cells image = each(0);
    for (int column = 0; column < shape.columns; ++column) {
        const int bits = (shape.columns - 1 - 2 * column) * shape.stride;
        const Cells part = key & each(shape.column(column) * 2 | shape.column(column));
        image = image | (bits >= 0 ? up(part, bits) : down(part, -bits));
    }
    return hn::Min(key, image);
}

/// A position's moves of one kind that do not lose at once, and where each leads.
struct PopOutFan {
    PopOutNode child(int column) const { return {mover[column], other[column], drops[column]}; }

    PerColumn mover;
    PerColumn other;
    PerColumn drops;
    PerColumn ends; ///< of the player who has moved
    PerColumn key;
    unsigned columns; ///< a bit for each move
};

template <bool Pops>
HWY_INLINE void spread(const PopOutNode& node, const PerColumn& columnCells, const SolverShape& shape, PopOutFan& fan) {
    fan.columns = 0;
    const CellSet starts = Pops ? node.mover & shape.bottom : node.drops;
    for (int first = 0; starts != 0 && first < shape.columns; first += laneCount) {
        const Cells column = load(columnCells, first);
        Cells start = column & each(starts);
        const Forces moved(Pops ? afterPop(each(node.mover), column) : each(node.mover) | start, shape);
        const Cells rivalDiscs = Pops ? afterPop(each(node.other), column) : each(node.other);
        const Cells taken = moved.discs | rivalDiscs;
        if constexpr (Pops) {
            const Forces rival(rivalDiscs, shape);
            start = chooseBy((rival.discs & rival.ends) | winsAtOnce(rival, taken, shape), start, each(0));
        }
        fan.columns |= emptyLanes(start, first) ^ (((1U << laneCount) - 1) << first);
        store(rivalDiscs, fan.mover, first);
        store(moved.discs, fan.other, first);
        store(safeDrops(moved, taken, shape), fan.drops, first);
        store(moved.ends, fan.ends, first);
        store(keyOf(rivalDiscs, taken, shape), fan.key, first);
    }
}

/// Whether the mover has a move after which every drop loses at once. Without one there is no win in three plies, and
/// this is far quicker to see than whether that move is safe and no pop answers it.
HWY_INLINE bool mayTrap(const PopOutNode& node, const PerColumn& columnCells, const SolverShape& shape) {
    const CellSet feet = node.mover & shape.bottom;
    Cells traps = each(0);
    for (int first = 0; first < shape.columns; first += laneCount) {
        const Cells column = load(columnCells, first);
        const Cells taken = each(node.mover | node.other);
        const Cells cell = column & each(node.drops);
        traps = traps | chooseBy(safeDrops({each(node.mover) | cell, shape}, taken | cell, shape), cell, each(0));
        const Cells replies = safeDrops({afterPop(each(node.mover), column), shape}, afterPop(taken, column), shape);
        traps = traps | chooseBy(replies, column & each(feet), each(0));
    }
    return !hn::AllTrue(Tag(), traps == each(0));
}

} // namespace parlor::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();

#endif
