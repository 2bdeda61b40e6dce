#pragma once

#include "models/connect4/BoardState.h"

#include <atomic>
#include <limits>
#include <memory>

namespace parlor {

struct PopOutMemory;

/// Finds forced wins in unfinished positions of Pop Out, on any board that SolverPosition::fits(). It knows nothing of
/// the moves that led there, so it counts no earlier repetition; the quickest win itself never repeats a position.
///
/// The mover wins after an odd number of plies, and loses after an even one. A question gives nothing if `stop` is set,
/// or once nodes() passes `lastNode`. A solver serves one caller at a time, and remembers what it has found. The first
/// question allocates the table, and throws std::bad_alloc if it cannot.
class PopOutSolver {
public:
    static constexpr int mostPlies = 120;
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    explicit PopOutSolver(int tableMegabytes = 64);
    ~PopOutSolver();

    /// Whether the player who would make ply number `plies` can force a win by then.
    std::optional<bool> winsWithin(const BoardState& state, int plies, const std::atomic<bool>& stop,
                                   std::uint64_t lastNode = unlimited);
    /// After how many plies the game ends when the winner hurries and the loser delays; nothing if neither can force a
    /// win within `horizon`.
    std::optional<int> pliesToEnd(const BoardState& state, int horizon, const std::atomic<bool>& stop);

    /// Forgets all that was found.
    void clear();
    /// How many positions all the searches so far have expanded.
    std::uint64_t nodes() const;

private:
    int m_tableMegabytes;
    BoardSize m_size;
    std::unique_ptr<PopOutMemory> m_memory;
};

} // namespace parlor
