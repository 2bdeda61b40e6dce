#include "tests/models/connect4/engine/PlainMinimax.h"

#include <algorithm>

namespace parlor {

PlainMinimax::PlainMinimax(int columns, int rows)
    : m_columns(columns), m_rows(rows), m_grid(static_cast<std::size_t>(columns) * rows, '.') {}

PlainMinimax PlainMinimax::quietGame(int columns, int rows, int emptyCells, Random& random) {
    constexpr int triesBeforeRestart = 40;
    PlainMinimax game(columns, rows);
    for (int tries = 0; std::ssize(game.m_moves) < columns * rows - emptyCells; ++tries) {
        if (tries > triesBeforeRestart) {
            game = PlainMinimax(columns, rows);
            tries = 0;
        }
        const int column = random.below(columns);
        if (!game.canPlay(column))
            continue;
        game.play(column);
        if (game.isQuiet())
            tries = 0;
        else
            game.takeBack(column);
    }
    return game;
}

void PlainMinimax::play(int column) {
    m_grid[column * m_rows + heightOf(column)] = mover();
    m_moves += "123456789abc"[column];
}

int PlainMinimax::score() {
    if (m_moves.size() == m_grid.size())
        return 0;
    if (const auto known = m_scores.find(m_grid); known != m_scores.end())
        return known->second;
    int best = -1000;
    for (int column = 0; column < m_columns; ++column)
        best = std::max(best, columnScore(column).value_or(best));
    m_scores[m_grid] = best;
    return best;
}

std::optional<int> PlainMinimax::columnScore(int column) {
    if (!canPlay(column))
        return std::nullopt;
    if (winsAtOnce(column))
        return static_cast<int>(m_grid.size() + 1 - m_moves.size()) / 2;
    play(column);
    const int rivalScore = score();
    takeBack(column);
    return -rivalScore;
}

char PlainMinimax::at(int column, int row) const {
    return column >= 0 && column < m_columns && row >= 0 && row < m_rows ? m_grid[column * m_rows + row] : '#';
}

int PlainMinimax::heightOf(int column) const {
    int row = 0;
    while (row < m_rows && at(column, row) != '.')
        ++row;
    return row;
}

bool PlainMinimax::makesLine(int column, char disc) const {
    const int row = heightOf(column);
    const auto run = [&](int across, int upward) {
        int length = 0;
        while (at(column + (length + 1) * across, row + (length + 1) * upward) == disc)
            ++length;
        return length;
    };
    const auto along = [&](int across, int upward) { return run(across, upward) + run(-across, -upward) >= 3; };
    return row < m_rows && (along(0, 1) || along(1, -1) || along(1, 0) || along(1, 1));
}

bool PlainMinimax::isQuiet() const {
    for (int column = 0; column < m_columns; ++column) {
        if (makesLine(column, 'x') || makesLine(column, 'o'))
            return false;
    }
    return true;
}

void PlainMinimax::takeBack(int column) {
    m_grid[column * m_rows + heightOf(column) - 1] = '.';
    m_moves.pop_back();
}

} // namespace parlor
