#pragma once

#include "models/connect4/GameBoard.h"

#include <algorithm>

namespace parlor {

/// One move of any variant.
struct BoardMove {
    enum class Kind : std::uint8_t { Drop, Pop, TurnLeft, TurnRight, ClaimDraw, Pass };
    static constexpr int kindCount = static_cast<int>(Kind::Pass) + 1;

    Kind kind = Kind::Drop;
    std::int8_t column = 0; ///< from 0; always 0 for a kind that has no column

    static BoardMove drop(int column) { return {Kind::Drop, static_cast<std::int8_t>(column)}; }
    static BoardMove pop(int column) { return {Kind::Pop, static_cast<std::int8_t>(column)}; }

    bool hasColumn() const { return kind == Kind::Drop || kind == Kind::Pop; }
    bool operator==(const BoardMove&) const = default;
};

/// The moves on offer in one position, kept off the heap because a search makes millions of these lists.
class BoardMoves {
public:
    static constexpr int capacity = 2 * BoardSize::most + BoardMove::kindCount;

    void add(BoardMove move) { m_moves[m_count++] = move; }
    int size() const { return m_count; }
    bool empty() const { return m_count == 0; }
    bool contains(BoardMove move) const { return std::find(begin(), end(), move) != end(); }
    bool offers(BoardMove::Kind kind) const {
        return std::any_of(begin(), end(), [kind](BoardMove move) { return move.kind == kind; });
    }

    BoardMove& operator[](int index) { return m_moves[index]; }
    BoardMove operator[](int index) const { return m_moves[index]; }
    const BoardMove* begin() const { return m_moves.data(); }
    const BoardMove* end() const { return m_moves.data() + m_count; }

private:
    std::array<BoardMove, capacity> m_moves;
    int m_count = 0;
};

/// One disc's way during a move. A disc that enters comes from the row above the top one; one that leaves goes to
/// row -1.
struct DiscMovement {
    Side side = Side::First;
    BoardCell from;
    BoardCell to;

    bool operator==(const DiscMovement&) const = default;
};

/// What a move did to the board, for a view to animate.
struct MoveEffects {
    int quarterTurns = 0; ///< clockwise; the board turns first, and the movements are in the turned board's cells
    std::vector<DiscMovement> movements;
};

} // namespace parlor
