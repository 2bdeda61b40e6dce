#pragma once

#include "models/connect4/engine/SolverShape.h"
#include "models/connect4/popout/PopOutTable.h"

#include <atomic>
#include <optional>

namespace parlor {

/// An unfinished position of Pop Out.
struct PopOutPosition {
    SolverShape shape = standardShape;
    CellSet mover = 0;
    CellSet other = 0;
};

/// What a search keeps from one question to the next, all for one size of board.
struct PopOutMemory {
    /// How well a move has done: for the defender and the attacker, for a drop and a pop, by the column's landing cell.
    using Merits = std::array<std::array<std::array<int, 64>, 2>, 2>;

    explicit PopOutMemory(std::size_t megabytes) : table(megabytes) {}

    PopOutTable table;
    Merits merits{};
    std::uint64_t nodes = 0;
};

/// Whether the attacker can force a win within `plies`. The attacker is the mover if that number is odd, and else the
/// other player. Nothing if `stop` is set, or once `memory.nodes` passes `lastNode`.
std::optional<bool> provePopOutWin(const PopOutPosition& position, int plies, PopOutMemory& memory,
                                   const std::atomic<bool>& stop, std::uint64_t lastNode);

} // namespace parlor
