#pragma once

#include "models/connect4/engine/SolverPosition.h"

#include <atomic>
#include <limits>
#include <memory>
#include <span>

namespace parlor {

class SearchTeam;
struct BookEntry;

struct SolverOptions {
    static constexpr int maxThreads = 256;

    int tableMegabytes = 64;
    int threads = 1;     ///< 0 for one a core
    bool useBook = true; ///< the built-in 7x6 opening book; it changes no answer, only how long one takes
};

/// A best move, and the score that it keeps.
struct SolvedMove {
    int column = 0;
    int score = 0;

    friend bool operator==(const SolvedMove&, const SolvedMove&) = default;
};

/// Finds the exact score of classic Connect Four positions. A score is the mover's: 0 for a draw, and the further from
/// 0 the sooner the game is won (positive) or lost.
///
/// Each question gives nothing if `stop` is set, which it notices within 256 nodes, or if it would take more than
/// `nodeBudget` nodes (about ten million a second). With one thread and a new or cleared solver, what a budget allows
/// is the same on every machine. A solver serves one caller at a time, and remembers what it has found, even when
/// stopped. The first search allocates the table, and throws std::bad_alloc if it cannot.
class Solver {
public:
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    explicit Solver(SolverOptions options = {});
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    /// The score with best play by both; 0 on a full board.
    std::optional<int> score(const SolverPosition& position, const std::atomic<bool>& stop,
                             std::uint64_t nodeBudget = unlimited);

    /// The mover's score after playing `column`; nothing if it cannot be played.
    std::optional<int> columnScore(const SolverPosition& position, int column, const std::atomic<bool>& stop,
                                   std::uint64_t nodeBudget = unlimited);

    /// The shortest win, else a draw, else the longest resistance; nothing on a full board. Of equal moves it takes the
    /// first in `preference`. Columns that are not listed come after those, from the centre outward.
    std::optional<SolvedMove> bestMove(const SolverPosition& position, std::span<const int> preference,
                                       const std::atomic<bool>& stop, std::uint64_t nodeBudget = unlimited);

    /// Whether playing `column` scores at least `target`, which is quicker to find than the column's score.
    std::optional<bool> columnReaches(const SolverPosition& position, int column, int target,
                                      const std::atomic<bool>& stop, std::uint64_t nodeBudget = unlimited);

    /// Forgets all that was found.
    void clear();
    /// How many positions all the searches so far have expanded.
    std::uint64_t nodes() const { return m_nodes; }
    /// Whether a search has allocated the table yet.
    bool hasTable() const { return m_team != nullptr; }

private:
    std::optional<BookEntry> fromBook(const SolverPosition& position) const;
    std::optional<int> prove(const SolverPosition& position, int target, const std::atomic<bool>& stop,
                             std::uint64_t nodeBudget);

    SolverOptions m_options;
    std::unique_ptr<SearchTeam> m_team;
    std::uint64_t m_nodes = 0;
};

} // namespace parlor
