#pragma once

#include "models/connect4/popout/PopOutSolver.h"
#include "models/connect4/search/Judge.h"

namespace parlor {

/// Pop Out's judge. Unlike the solver it knows the game so far, and so which positions would draw by coming up again.
class PopOutJudge : public Judge {
public:
    /// In plies: as many as the first player needs on the empty 7x6 board.
    static constexpr int horizon = 21;

    static JudgeReach reachOn(BoardSize size);

    std::optional<MoveVerdict> best(const MoveHistory& history, std::span<const int> preferredColumns,
                                    std::int64_t budget, const std::atomic<bool>& stop) override;
    std::optional<MoveVerdict> judge(const MoveHistory& history, BoardMove move, std::int64_t budget,
                                     const std::atomic<bool>& stop) override;

private:
    PopOutSolver m_solver{32};
};

} // namespace parlor
