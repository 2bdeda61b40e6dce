#pragma once

#include "models/connect4/engine/ProofSearch.h"

#include <vector>

namespace parlor {

/// The solver's tables, and the threads that share them for the length of one question.
class SearchTeam {
public:
    SearchTeam(std::size_t tableMegabytes, int threads);

    void clear();

    /// proveScore() with all the threads, which share the node budget.
    ProofResult prove(const SolverPosition& position, int target, const std::atomic<bool>& stop,
                      std::uint64_t nodeBudget);

private:
    ProofResult proveTogether(const SolverPosition& position, int target, const std::atomic<bool>& stop,
                              std::uint64_t nodeBudget);

    ScoreTable m_table;
    std::vector<EndgameCache> m_caches; ///< one for each thread
    std::optional<SolverShape> m_shape; ///< of the positions in the tables
};

} // namespace parlor
