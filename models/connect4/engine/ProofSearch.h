#pragma once

#include "models/connect4/engine/EndgameCache.h"
#include "models/connect4/engine/ScoreTable.h"
#include "models/connect4/engine/SolverPosition.h"

namespace parlor {

/// The positions that some thread is searching now, so that the others can take another first. Only a hint: it may lose
/// a position.
class BusyPositions {
public:
    bool contains(PositionSignature signature) const {
        return m_checks[signature.check % size].load(std::memory_order_relaxed) == signature.check;
    }
    void enter(PositionSignature signature) {
        m_checks[signature.check % size].store(signature.check, std::memory_order_relaxed);
    }
    void leave(PositionSignature signature) { m_checks[signature.check % size].store(0, std::memory_order_relaxed); }

private:
    static constexpr std::size_t size = 4096;

    std::array<std::atomic<std::uint64_t>, size> m_checks{};
};

/// What the threads that work on one question share besides the table.
struct ProofTeamwork {
    BusyPositions busy;
    std::atomic<bool> answered = false;
};

/// One thread's means and limits for one question.
struct ProofTask {
    ScoreTable& table;
    EndgameCache& cache;
    const std::atomic<bool>& stop;
    std::uint64_t nodeBudget;
    ProofTeamwork* teamwork; ///< null for a thread that works alone
};

struct ProofResult {
    /// A lower bound of the score if it is at least the target, else an upper bound. Nothing if the search gave up.
    std::optional<int> bound;
    std::uint64_t nodes = 0;
};

/// Positions with more empty cells than this go into the shared table, and only they can be split among threads.
inline constexpr int endgameEmptyCells = 23;

/// Finds out whether the mover, who must not be able to win at once, scores at least `target`. Uses the widest vector
/// instructions that the processor has; the result and the node count are the same with all of them.
ProofResult proveScore(const SolverPosition& position, int target, const ProofTask& task);

} // namespace parlor
