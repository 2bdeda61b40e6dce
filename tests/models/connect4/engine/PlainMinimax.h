#pragma once

#include "models/common/Random.h"

#include <optional>
#include <string>
#include <unordered_map>

namespace parlor {

/// Classic Connect Four on a plain grid, scored by trying every move. It shares no code or idea with the solver.
class PlainMinimax {
public:
    PlainMinimax(int columns, int rows);

    /// A random game after which `emptyCells` are left and neither player can win at once.
    static PlainMinimax quietGame(int columns, int rows, int emptyCells, Random& random);

    const std::string& moves() const { return m_moves; }
    bool canPlay(int column) const { return heightOf(column) < m_rows; }
    bool winsAtOnce(int column) const { return makesLine(column, mover()); }
    void play(int column);

    int score();
    /// Nothing for a full column.
    std::optional<int> columnScore(int column);

private:
    char mover() const { return m_moves.size() % 2 == 0 ? 'x' : 'o'; }
    char at(int column, int row) const;
    int heightOf(int column) const;
    bool makesLine(int column, char disc) const;
    bool isQuiet() const;
    void takeBack(int column);

    int m_columns;
    int m_rows;
    std::string m_grid;
    std::string m_moves;
    std::unordered_map<std::string, int> m_scores;
};

} // namespace parlor
