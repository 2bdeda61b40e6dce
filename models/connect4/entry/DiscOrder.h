#pragma once

#include "models/connect4/MoveHistory.h"

#include <atomic>

namespace parlor {

/// An order of drops that leads to a position, or why there is none.
struct DiscOrder {
    /// Of two failures, the later one has come further.
    enum class Finding {
        Found,
        WrongCounts,   ///< the sides cannot have taken turns
        TwoWinners,    ///< the cells are one of each side's line
        PlayedOn,      ///< a line, through the cell, was there before the last move
        NoAlternation, ///< the cells are all that could come next where the longest attempt ended
        GaveUp,
    };

    /// `start` has no moves, and `target` holds the discs of its board.
    static DiscOrder find(const MoveHistory& start, const GameBoard& target, const std::atomic<bool>& stop);

    Finding finding = Finding::GaveUp;
    std::vector<int> columns; ///< of the drops; after NoAlternation, those of the longest attempt
    std::vector<BoardCell> cells;
};

} // namespace parlor
