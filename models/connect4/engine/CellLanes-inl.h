// Bitboard arithmetic on a vector of cell sets, one lane for each column's move. Highway includes this file once for
// each instruction set, hence the toggling guard.
#if defined(PARLOR_CELL_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_CELL_LANES_INL_H
#undef PARLOR_CELL_LANES_INL_H
#else
#define PARLOR_CELL_LANES_INL_H
#endif

#include "models/connect4/engine/SolverShape.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE::lanes {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<CellSet, 8>;
using Cells = hn::Vec<Tag>;

constexpr int laneCount = static_cast<int>(hn::MaxLanes(Tag()));

/// A value for each column, padded to whole vectors.
struct alignas(64) PerColumn {
    CellSet operator[](int column) const { return values[column]; }

    CellSet values[16];
};

HWY_INLINE Cells each(CellSet cells) {
    return hn::Set(Tag(), cells);
}

HWY_INLINE Cells load(const PerColumn& from, int firstColumn) {
    return hn::Load(Tag(), from.values + firstColumn);
}

HWY_INLINE void store(Cells cells, PerColumn& to, int firstColumn) {
    hn::Store(cells, Tag(), to.values + firstColumn);
}

HWY_INLINE Cells up(Cells cells, int bits) {
    return hn::ShiftLeftSame(cells, bits);
}

HWY_INLINE Cells down(Cells cells, int bits) {
    return hn::ShiftRightSame(cells, bits);
}

HWY_INLINE Cells without(Cells cells, Cells removed) {
    return hn::AndNot(removed, cells);
}

/// Subtracting 1 changes the bits up to the lowest one:  0101000 without 0100111  ->  0001000
HWY_INLINE Cells lowestOf(Cells cells) {
    return without(cells, cells - each(1));
}

/// `ifEmpty` in the lanes where `test` has no cell, and `otherwise` in the rest.
HWY_INLINE Cells chooseBy(Cells test, Cells ifEmpty, Cells otherwise) {
    return hn::IfThenElse(test == each(0), ifEmpty, otherwise);
}

/// One bit for each column whose lane has no cell.
HWY_INLINE unsigned emptyLanes(Cells cells, int firstColumn) {
    std::uint8_t bits[8] = {};
    hn::StoreMaskBits(Tag(), cells == each(0), bits);
    return unsigned{bits[0]} << firstColumn;
}

/// The first cell of every line of four in `cells` whose cells lie `step` bits apart. Two pairs make a four:
///     cells    0011110
///     pairs    0001110   cells that have another one step on
///     starts   0000010   pairs that have another two steps on
HWY_INLINE Cells lineStarts(Cells cells, int step) {
    const Cells pairs = cells & down(cells, step);
    return pairs & down(pairs, 2 * step);
}

/// All four cells of the lines that start at `starts`.
HWY_INLINE Cells lineCells(Cells starts, int step) {
    const Cells pairs = starts | up(starts, step);
    return pairs | up(pairs, 2 * step);
}

/// The cells that belong to a line of four within `cells`.
HWY_INLINE Cells cellsInLines(Cells cells, const SolverShape& shape) {
    Cells covered = lineCells(lineStarts(cells, 1), 1);
    for (const int step : shape.crossSteps())
        covered = covered | lineCells(lineStarts(cells, step), step);
    return covered;
}

/// The cell on top of each three `discs` that stand upright.
HWY_INLINE Cells completingUpright(Cells discs) {
    return up(discs, 1) & up(discs, 2) & up(discs, 3);
}

/// The cells that would complete a line of `discs` across columns, whether or not they are empty or on the board. The
/// gap may be any of the four:
///     x x x _    x x _ x    _ x x x    x _ x x
HWY_INLINE Cells completingAcross(Cells discs, const SolverShape& shape) {
    Cells completing = each(0);
    for (const int step : shape.crossSteps()) {
        const Cells left = up(discs, step);
        const Cells right = down(discs, step);
        completing = completing | (left & up(discs, 2 * step) & (up(discs, 3 * step) | right)) |
                     (right & down(discs, 2 * step) & (down(discs, 3 * step) | left));
    }
    return completing;
}

HWY_INLINE Cells completingCells(Cells discs, const SolverShape& shape) {
    return completingUpright(discs) | completingAcross(discs, shape);
}

/// Each column up to and including its lowest stop; a column without a stop up to its spare bit. Subtracting the
/// bottom row borrows from the lowest stop, and so flips exactly the bits up to it:
///     marked            1010100
///     marked - bottom   1010011
///     flipped           0000111
HWY_INLINE Cells upToFirst(Cells stops, const SolverShape& shape) {
    const Cells marked = stops | each(shape.spare);
    return (marked - each(shape.bottom)) ^ marked;
}

/// All cells of the columns whose spare bit is in `spareBits`:  1000000 - 0000001  ->  0111111
HWY_INLINE Cells columnsUnder(Cells spareBits, const SolverShape& shape) {
    return spareBits - down(spareBits, shape.rows);
}

/// The moves after which the owner of `threats` cannot win at once. A threat on a landing cell must be blocked,
/// two of them cannot both be, and a disc right under a threat makes it a landing cell. Every other move loses as soon
/// as a move can, so leaving it out never changes the best score.
HWY_INLINE Cells safeMoves(Cells landing, Cells threats) {
    const Cells forced = landing & threats;
    const Cells moves = without(chooseBy(forced, landing, forced), down(threats, 1));
    return chooseBy(forced & (forced - each(1)), moves, each(0));
}

} // namespace parlor::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();

#endif
