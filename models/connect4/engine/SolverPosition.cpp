#include "models/connect4/engine/SolverPosition.h"

#include <algorithm>
#include <cassert>

namespace parlor {

namespace {

bool holdsFourInLine(CellSet discs, int stride) {
    const auto along = [discs](int step) {
        const CellSet pairs = discs & (discs >> step);
        return (pairs & (pairs >> (2 * step))) != 0;
    };
    return along(1) || along(stride - 1) || along(stride) || along(stride + 1);
}

} // namespace

std::optional<int> solverColumnOf(char move) {
    if (move >= '1' && move <= '9')
        return move - '1';
    if (move >= 'a' && move <= 'k')
        return move - 'a' + 9;
    if (move >= 'A' && move <= 'K')
        return move - 'A' + 9;
    return std::nullopt;
}

std::optional<SolverPosition> SolverPosition::fromMoves(std::string_view moves, int columns, int rows) {
    if (!fits(columns, rows))
        return std::nullopt;
    SolverPosition position(columns, rows);
    if (moves == "start")
        return position;
    for (const char move : moves) {
        const auto column = solverColumnOf(move);
        if (!column || !position.canPlay(*column) || position.winsAtOnce(*column))
            return std::nullopt;
        position.play(*column);
    }
    return position;
}

SolverPosition SolverPosition::fromKey(CellSet key, const SolverShape& shape) {
    SolverPosition position(shape.columns, shape.rows);
    for (int column = 0; column < shape.columns; ++column) {
        const CellSet foot = shape.bottom & shape.column(column);
        const CellSet marker = std::bit_floor(key & (shape.column(column) << 1 | foot));
        position.m_taken |= marker - foot;
    }
    position.m_mover = key & position.m_taken;
    return position;
}

SolverPosition::SolverPosition(int columns, int rows) : m_shape(columns, rows) {
    assert(fits(columns, rows));
}

bool SolverPosition::canPlay(int column) const {
    return column >= 0 && column < columns() && landingCell(column) != 0;
}

bool SolverPosition::winsAtOnce(int column) const {
    return canPlay(column) && holdsFourInLine(m_mover | landingCell(column), m_shape.stride);
}

bool SolverPosition::canWinAtOnce() const {
    for (int column = 0; column < columns(); ++column) {
        if (winsAtOnce(column))
            return true;
    }
    return false;
}

void SolverPosition::play(int column) {
    assert(canPlay(column) && !winsAtOnce(column));
    m_mover ^= m_taken;
    m_taken |= landingCell(column);
}

SolverPosition SolverPosition::after(int column) const {
    SolverPosition next = *this;
    next.play(column);
    return next;
}

int SolverPosition::winnerMoves(int score) const {
    if (score == 0)
        return 0;
    return score > 0 ? winNowScore() - score + 1 : emptyCells() / 2 + score + 1;
}

CellSet SolverPosition::key() const {
    return std::min(ownKey(), m_shape.mirror(ownKey()));
}

CellSet SolverPosition::ownKey() const {
    // In each column, one marker bit above the discs and the mover's discs below it.
    //   taken 0000111, mover 0000101  ->  key 0001101
    return m_mover | (m_taken + m_shape.bottom);
}

CellSet SolverPosition::landingCell(int column) const {
    // The carry runs up the column's discs and stops in the first empty cell.
    //   taken 0000111 + bottom 0000001  ->  0001000
    return (m_taken + m_shape.bottom) & m_shape.column(column);
}

} // namespace parlor
