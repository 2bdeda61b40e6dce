// What can be said about all the moves of a position without searching them. Highway includes this file once for each
// instruction set, hence the toggling guard.
#if defined(PARLOR_MOVE_FAN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_MOVE_FAN_INL_H
#undef PARLOR_MOVE_FAN_INL_H
#else
#define PARLOR_MOVE_FAN_INL_H
#endif

#include "models/connect4/engine/CellLanes-inl.h"
#include "models/connect4/engine/PositionSignature.h"
#include "models/connect4/engine/SolverPosition.h"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE::lanes {

/// A position whose mover cannot win at once. A threat is an empty cell that would complete a line.
struct SearchNode {
    CellSet mover;
    CellSet taken;
    CellSet moverThreats;
    CellSet rivalThreats;
    CellSet moves; ///< the landing cells after which the rival cannot win at once
    int emptyCells;
};

/// The positions after each of a node's moves. Sets of columns are one bit a column.
struct MoveFan {
    unsigned columns = 0;  ///< the node's moves
    unsigned trapping = 0; ///< those that leave the rival no safe reply
    unsigned holding = 0;  ///< those after which following up never loses

    PerColumn move;
    PerColumn threats; ///< the mover's
    PerColumn replies; ///< the rival's safe moves

    PerColumn rivalLines; ///< the starts of the lines that following up does not prevent
    PerColumn ownLines;   ///< the starts of the lines that following up makes
    PerColumn reached;    ///< the cells that can be filled before following up wins

    PerColumn moverEssence;
    PerColumn rivalEssence;
    PerColumn heights;
    PerColumn open; ///< the empty cells that a game can get to

    PerColumn promise; ///< a signed number in the low 32 bits
};

HWY_INLINE SearchNode rootNode(const SolverPosition& position) {
    const SolverShape& shape = position.shape();
    const CellSet taken = position.allDiscs();
    const Cells empty = each(shape.board ^ taken);
    const Cells moverThreats = completingCells(each(position.moverDiscs()), shape) & empty;
    const Cells rivalThreats = completingCells(each(position.moverDiscs() ^ taken), shape) & empty;
    const Cells moves = safeMoves(each((taken + shape.bottom) & shape.board), rivalThreats);
    return {position.moverDiscs(), taken, hn::GetLane(moverThreats), hn::GetLane(rivalThreats), hn::GetLane(moves),
            position.emptyCells()};
}

HWY_INLINE SearchNode childNode(const SearchNode& node, const MoveFan& fan, int column) {
    const CellSet move = fan.move[column];
    return {node.mover ^ node.taken, node.taken | move,   node.rivalThreats & ~move,
            fan.threats[column],     fan.replies[column], node.emptyCells - 1};
}

/// The rows that the mover can claim by following up. That takes an even number of cells to share out. With an odd
/// number, a threat off the claim rows ends its column early and evens the count; without one, nothing can be claimed.
HWY_INLINE Cells claimableRows(Cells laterThreats, int emptyCells, const SolverShape& shape) {
    if (emptyCells % 2 == 0)
        return each(shape.claimRows);
    const Cells oddThreat = lowestOf(without(laterThreats, each(shape.claimRows)));
    const Cells itsColumn = columnsUnder(without(each(shape.spare), upToFirst(oddThreat, shape)), shape);
    return chooseBy(oddThreat, each(0), each(shape.claimRows) ^ itsColumn);
}

/// Allis's claimeven, baseinverse and aftereven rules at once. The mover answers each disc on top of it, and a landing
/// cell that has no partner above it with another such cell. The rival is granted every cell that the mover does not
/// claim, except above a threat that the mover claims; and a line of the mover's comes before its parallels above.
///
///     row 4   m  m       m: claimed by the mover, who answers the r below it
///     row 3   r  r       r: granted to the rival
///     row 2   m  ?       ?: a landing cell on a claim row; granted too, though the rival gets only every other one
///     row 1   r  x       x: a disc
///
/// It is sound because the mover can really play so, whatever the rival does: if even all the granted cells make no
/// line, the rival never wins, and the mover's score is at least a draw.
HWY_INLINE void followUp(const SearchNode& node, Cells move, Cells threats, const SolverShape& shape, int first,
                         MoveFan& fan) {
    const Cells taken = each(node.taken) | move;
    const Cells empty = without(each(shape.board), taken);
    const Cells later = without(empty, taken + each(shape.bottom));
    const Cells claimed = later & claimableRows(threats & later, node.emptyCells - 1, shape);
    const Cells reached = upToFirst(threats & claimed, shape) & each(shape.board);
    const Cells own = each(node.mover) | move | (claimed & reached);
    const Cells rival = without(reached, own) | each(node.mover ^ node.taken);

    Cells ownLines = each(0);
    Cells rivalLines = lineStarts(rival, 1);
    for (const int step : shape.crossSteps()) {
        const Cells starts = lineStarts(own, step);
        ownLines = ownLines | starts;
        rivalLines = rivalLines | (lineStarts(rival, step) & upToFirst(starts, shape));
    }
    store(ownLines, fan.ownLines, first);
    store(rivalLines, fan.rivalLines, first);
    store(reached, fan.reached, first);
    fan.holding |= emptyLanes(rivalLines, first);
}

/// Fills in all of the fan but its essences.
HWY_INLINE void spreadMoves(const SearchNode& node, const PerColumn& columnCells, const SolverShape& shape,
                            MoveFan& fan) {
    for (int first = 0; first < shape.columns; first += laneCount) {
        const Cells move = load(columnCells, first) & each(node.moves);
        const Cells taken = each(node.taken) | move;
        const Cells threats = completingCells(each(node.mover) | move, shape) & without(each(shape.board), taken);
        const Cells replies = safeMoves((taken + each(shape.bottom)) & each(shape.board), threats);
        store(move, fan.move, first);
        store(threats, fan.threats, first);
        store(replies, fan.replies, first);
        fan.columns |= emptyLanes(move, first) ^ (((1U << laneCount) - 1) << first);
        fan.trapping |= emptyLanes(replies, first);
        followUp(node, move, threats, shape, first, fan);
    }
    fan.trapping &= fan.columns;
    fan.holding &= fan.columns;
}

/// The score that following up secures after a holding move.
HWY_INLINE int heldScore(const MoveFan& fan, int column, const SolverShape& shape) {
    if (fan.ownLines[column] == 0)
        return 0;
    // The win comes before the cells above the claimed threats are filled, and before all but one of those threats
    // and the cells under them.
    const CellSet unreached = shape.board ^ fan.reached[column];
    const int endedColumns = std::popcount((unreached + shape.board) & shape.spare);
    return 1 + std::popcount(unreached) / 2 + std::max(0, endedColumns - 1);
}

/// Reduces each position of the fan to its PositionEssence. Dropping a disc from the essence is sound when no line
/// that can still be made passes through it: then no continuation can tell whose it is.
HWY_INLINE void distil(const SearchNode& node, const SolverShape& shape, MoveFan& fan) {
    for (int first = 0; first < shape.columns; first += laneCount) {
        const Cells move = load(fan.move, first);
        const Cells taken = each(node.taken) | move;
        const Cells mover = each(node.mover) | move;
        const Cells rival = each(node.mover ^ node.taken);
        const Cells moverThreats = load(fan.threats, first);
        const Cells rivalThreats = without(each(node.rivalThreats), move);

        // No game goes on past a threat of both players, or past two threats of one on top of each other.
        const Cells ends = (moverThreats & (rivalThreats | up(moverThreats, 1))) | (rivalThreats & up(rivalThreats, 1));
        const Cells open = without(upToFirst(ends, shape) & each(shape.board), taken);
        // A line through a player's own threat adds nothing: that cell wins by itself.
        const Cells moverLines = cellsInLines(mover | without(open, moverThreats), shape);
        const Cells rivalLines = cellsInLines(rival | without(open, rivalThreats), shape);
        // The other columns only offer waiting moves, and the count of empty cells tells how many.
        const Cells useful = open & (moverLines | rivalLines | moverThreats | rivalThreats);
        const Cells usefulColumns = columnsUnder((useful + each(shape.board)) & each(shape.spare), shape);

        store(open, fan.open, first);
        store((mover & moverLines) | (moverThreats & open), fan.moverEssence, first);
        store((rival & rivalLines) | (rivalThreats & open), fan.rivalEssence, first);
        store((taken + each(shape.bottom)) & usefulColumns, fan.heights, first);
    }
}

HWY_INLINE PositionEssence essenceOf(const MoveFan& fan, int column) {
    return {fan.moverEssence[column], fan.rivalEssence[column], fan.heights[column]};
}

} // namespace parlor::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();

#endif
