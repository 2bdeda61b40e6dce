#pragma once

#include "models/connect4/engine/Solver.h"
#include "models/connect4/search/Judge.h"

#include <functional>

namespace parlor {

/// The classic game's judge. The solver takes its memory when it is first needed.
class SolverJudge : public Judge {
public:
    static JudgeReach reachOn(BoardSize size);
    /// The position of a classic game that no line has ended, on a board that the solver can hold.
    static SolverPosition positionOf(const MoveHistory& history);
    static MoveVerdict verdictOf(const SolverPosition& position, SolvedMove solved);

    std::optional<MoveVerdict> best(const MoveHistory& history, std::span<const int> preferredColumns,
                                    std::int64_t budget, const std::atomic<bool>& stop) override;
    std::optional<MoveVerdict> judge(const MoveHistory& history, BoardMove move, std::int64_t budget,
                                     const std::atomic<bool>& stop) override;

private:
    using Question = std::function<std::optional<SolvedMove>(const SolverPosition&, std::uint64_t budget)>;

    static std::optional<MoveVerdict> ask(const MoveHistory& history, std::int64_t budget, const Question& question);

    Solver m_solver;
};

} // namespace parlor
