#pragma once

#include "models/connect4/MoveHistory.h"
#include "models/connect4/engine/Solver.h"
#include "models/connect4/search/MoveVerdict.h"

#include <functional>

namespace parlor {

/// Puts the exact solver to work on an unfinished game. Each question gives nothing where the solver does not apply,
/// cannot finish within its budget, or is stopped. The solver takes its memory when it is first needed.
class ExactJudge {
public:
    /// Whether every position of such a game is solved quickly enough to need no budget.
    static bool knowsWholeGame(const BoardRules& rules, BoardSize size);

    /// Of equally good moves, the first in `preferredColumns`, and else the most central.
    std::optional<MoveVerdict> best(const MoveHistory& history, std::span<const int> preferredColumns,
                                    std::int64_t budget, const std::atomic<bool>& stop);
    std::optional<MoveVerdict> judge(const MoveHistory& history, BoardMove move, std::int64_t budget,
                                     const std::atomic<bool>& stop);

private:
    using Question = std::function<std::optional<SolvedMove>(const SolverPosition&, std::uint64_t budget)>;

    static std::optional<MoveVerdict> ask(const MoveHistory& history, std::int64_t budget, const Question& question);

    Solver m_solver;
};

} // namespace parlor
