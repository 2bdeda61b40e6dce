#pragma once

#include <array>
#include <cstdint>

namespace parlor {

/// A set of cells. Each column takes `rows + 1` bits, from the bottom up; the spare bit on top
/// keeps a line from running into the next column.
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
