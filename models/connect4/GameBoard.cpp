#include "models/connect4/GameBoard.h"

#include <algorithm>

namespace parlor {

namespace {

/// The rows of one column in which a line begins, for each way in which it can go on.
struct LineStarts {
    std::uint32_t upright = ~0U;
    std::uint32_t level = 0;
    std::uint32_t rising = 0;
    std::uint32_t falling = 0;

    bool any() const { return (upright | level | rising | falling) != 0; }
};

inline LineStarts lineStarts(const GameBoard& board, Side side, int column, int length) {
    const GameBoard::Masks& discs = board.discs(side);
    LineStarts starts;
    for (int step = 0; step < length; ++step)
        starts.upright &= discs[column] >> step;
    if (column + length > board.columns())
        return starts;
    starts.level = starts.rising = starts.falling = discs[column];
    for (int step = 1; step < length; ++step) {
        starts.level &= discs[column + step];
        starts.rising &= discs[column + step] >> step;
        starts.falling &= discs[column + step] << step;
    }
    return starts;
}

} // namespace

bool DiscLine::contains(BoardCell cell) const {
    const int steps = std::max(to.column - from.column, to.row - from.row);
    for (int step = 0; step <= steps; ++step) {
        const int column = from.column + (to.column - from.column) / steps * step;
        if (cell == BoardCell{column, from.row + (to.row - from.row) / steps * step})
            return true;
    }
    return false;
}

std::optional<Side> GameBoard::at(BoardCell cell) const {
    for (const Side side : {Side::First, Side::Second}) {
        if ((discs(side)[cell.column] >> cell.row & 1U) != 0)
            return side;
    }
    return std::nullopt;
}

bool GameBoard::isFull() const {
    for (int column = 0; column < columns(); ++column) {
        if (hasRoom(column))
            return false;
    }
    return true;
}

int GameBoard::discCount(Side side) const {
    int count = 0;
    for (const std::uint32_t column : discs(side))
        count += std::popcount(column);
    return count;
}

void GameBoard::put(BoardCell cell, std::optional<Side> side) {
    for (Masks& masks : m_discs)
        masks[cell.column] &= ~(1U << cell.row);
    if (side)
        m_discs[indexOf(*side)][cell.column] |= 1U << cell.row;
}

void GameBoard::pop(int column) {
    for (Masks& masks : m_discs)
        masks[column] >>= 1;
}

std::optional<Side> GameBoard::winner(int length, Side favoured) const {
    for (const Side side : {favoured, opponentOf(favoured)}) {
        for (int column = 0; column < columns(); ++column) {
            if (lineStarts(*this, side, column, length).any())
                return side;
        }
    }
    return std::nullopt;
}

bool GameBoard::hasLineTouching(int column, Side side, int length) const {
    if (lineStarts(*this, side, column, length).any())
        return true;
    for (int start = std::max(0, column - length + 1); start < column && start + length <= columns(); ++start) {
        const LineStarts starts = lineStarts(*this, side, start, length);
        if ((starts.level | starts.rising | starts.falling) != 0)
            return true;
    }
    return false;
}

bool GameBoard::hasStraightLine(Side side, int length) const {
    for (int column = 0; column < columns(); ++column) {
        if (const LineStarts starts = lineStarts(*this, side, column, length); (starts.upright | starts.level) != 0)
            return true;
    }
    return false;
}

std::vector<DiscLine> GameBoard::lines(Side side, int length) const {
    std::vector<DiscLine> found;
    const int reach = length - 1;
    for (int column = 0; column < columns(); ++column) {
        const auto collect = [&](std::uint32_t rowMask, int across, int up) {
            for (; rowMask != 0; rowMask &= rowMask - 1) {
                const int row = std::countr_zero(rowMask);
                found.push_back({{column, row}, {column + across, row + up}});
            }
        };
        const LineStarts starts = lineStarts(*this, side, column, length);
        collect(starts.upright, 0, reach);
        collect(starts.level, reach, 0);
        collect(starts.rising, reach, reach);
        collect(starts.falling, reach, -reach);
    }
    return found;
}

GameBoard::Masks GameBoard::discsInLines(Side side, int length) const {
    Masks masks{};
    for (int column = 0; column < columns(); ++column) {
        const LineStarts starts = lineStarts(*this, side, column, length);
        if (!starts.any())
            continue;
        for (int step = 0; step < length; ++step) {
            masks[column] |= starts.upright << step;
            if (column + step < columns())
                masks[column + step] |= starts.level | starts.rising << step | starts.falling >> step;
        }
    }
    return masks;
}

} // namespace parlor
