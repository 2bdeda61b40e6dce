#pragma once

#include <array>
#include <cstdint>

namespace parlor {

/// A set of cells. Each column takes `rows + 1` bits, from the bottom up; the spare bit on top
/// keeps a line from running into the next column. The bits of 7x6, where the stride is 7:
///
///      6 13 20 27 34 41 48   spare
///      5 12 19 26 33 40 47   claim row
///      4 11 18 25 32 39 46
///      3 10 17 24 31 38 45   claim row
///      2  9 16 23 30 37 44
///      1  8 15 22 29 36 43   claim row
///      0  7 14 21 28 35 42   bottom
///
/// A cell's neighbour is 1 bit further upward, 7 to the right, 8 up the rising diagonal and 6 down the falling one, so
/// one shift moves every disc a step. Other diagrams show one column as a binary number: spare bit first, floor last.
using CellSet = std::uint64_t;

/// The size of a board that fits a CellSet, and the masks that follow from it.
struct SolverShape {
    /// Twelve columns of four rows are the widest board that fits.
    static constexpr int maxColumns = 12;

    constexpr SolverShape(int columnCount, int rowCount) : columns(columnCount), rows(rowCount), stride(rowCount + 1) {
        for (int index = 0; index < columns; ++index)
            bottom |= CellSet{1} << (index * stride);
        spare = bottom << rows;
        board = spare - bottom;
        for (int row = rows - 1; row >= 0; row -= 2)
            claimRows |= bottom << row;
    }

    constexpr int cells() const { return columns * rows; }

    constexpr CellSet column(int index) const { return ((CellSet{1} << rows) - 1) << (index * stride); }

    /// How many bits apart the cells of a line lie, for the three directions that cross columns.
    constexpr std::array<int, 3> crossSteps() const { return {stride - 1, stride, stride + 1}; }

    /// Swaps left and right, the spare bits included.
    constexpr CellSet mirror(CellSet cells) const {
        const CellSet firstColumn = (CellSet{1} << stride) - 1;
        CellSet image = 0;
        for (int index = 0; index < columns; ++index)
            image |= (cells >> (index * stride) & firstColumn) << ((columns - 1 - index) * stride);
        return image;
    }

    friend constexpr bool operator==(const SolverShape&, const SolverShape&) = default;

    int columns;
    int rows;
    int stride;
    CellSet bottom = 0;
    CellSet spare = 0;
    CellSet board = 0;
    /// The top row and every second one below it: what a player gets by always answering in the
    /// same column.
    CellSet claimRows = 0;
};

/// The 7x6 board, for which the search is specialised.
inline constexpr SolverShape standardShape{7, 6};

} // namespace parlor
