#pragma once

#include "models/connect4/engine/SolverShape.h"

#include <bit>
#include <optional>
#include <string_view>

namespace parlor {

/// An unfinished or drawn position of classic Connect Four, as two bitboards. Columns count from 0.
/// It never holds a line of four: ask winsAtOnce() before play().
class SolverPosition {
public:
    /// Whether the solver can hold a board of this size: columns x (rows + 1) <= 64.
    static constexpr bool fits(int columns, int rows) {
        return columns >= 4 && rows >= 4 && rows < 64 && columns <= 64 / (rows + 1);
    }

    /// The position after moves in the game's notation ("4453", "start"), or nothing if the board
    /// does not fit, or if a move is illegal or makes a line.
    static std::optional<SolverPosition> fromMoves(std::string_view moves, int columns = 7, int rows = 6);

    /// The position that has this key().
    static SolverPosition fromKey(CellSet key, const SolverShape& shape);

    /// The empty 7x6 board.
    SolverPosition() = default;
    /// The empty board of a size that fits().
    SolverPosition(int columns, int rows);

    const SolverShape& shape() const { return m_shape; }
    int columns() const { return m_shape.columns; }
    int rows() const { return m_shape.rows; }
    int plies() const { return std::popcount(m_taken); }
    int emptyCells() const { return m_shape.cells() - plies(); }
    bool isFull() const { return m_taken == m_shape.board; }
    CellSet moverDiscs() const { return m_mover; }
    CellSet allDiscs() const { return m_taken; }

    /// Whether the column exists and has room.
    bool canPlay(int column) const;
    /// Whether the mover can play the column and makes a line by it.
    bool winsAtOnce(int column) const;
    /// Whether any column wins at once.
    bool canWinAtOnce() const;
    /// Drops the mover's disc into a column that can be played and does not win at once.
    void play(int column);
    /// A copy on which play() was called.
    SolverPosition after(int column) const;

    /// The score of winning with the next disc; no score here is higher.
    int winNowScore() const { return (emptyCells() + 1) / 2; }
    /// How many more discs the winner drops, the last included, if the mover's score is `score`;
    /// 0 for a draw.
    int winnerMoves(int score) const;

    /// A number that only this position and its mirror image have, among boards of one size.
    CellSet key() const;
    /// Whether fromKey(key()) is the mirror image rather than this position.
    bool isKeyMirrored() const { return key() != ownKey(); }

    friend bool operator==(const SolverPosition&, const SolverPosition&) = default;

private:
    CellSet ownKey() const;
    CellSet landingCell(int column) const;

    SolverShape m_shape = standardShape;
    CellSet m_mover = 0;
    CellSet m_taken = 0;
};

/// The column that a character of the game's notation names (1-9, then a-k in either case).
std::optional<int> solverColumnOf(char move);

} // namespace parlor
