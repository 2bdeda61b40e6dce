#include "models/connect4/search/SolverJudge.h"

namespace parlor {

namespace {

constexpr BoardSize sizeWithBook{7, 6};
constexpr int mostCellsSolvedAtOnce = 32;
/// With more, a budget of a second is nearly always spent in vain.
constexpr int mostEmptyCellsWorthTrying = 38;

} // namespace

JudgeReach SolverJudge::reachOn(BoardSize size) {
    if (!SolverPosition::fits(size.columns, size.rows))
        return JudgeReach::None;
    return size == sizeWithBook || size.cells() <= mostCellsSolvedAtOnce ? JudgeReach::WholeGame : JudgeReach::Endgame;
}

SolverPosition SolverJudge::positionOf(const MoveHistory& history) {
    SolverPosition position(history.size().columns, history.size().rows);
    for (const BoardMove move : history.moves())
        position.play(move.column);
    return position;
}

MoveVerdict SolverJudge::verdictOf(const SolverPosition& position, SolvedMove solved) {
    const auto outlook = static_cast<MoveVerdict::Outlook>(std::clamp(solved.score, -1, 1));
    return {BoardMove::drop(solved.column), outlook, position.winnerMoves(solved.score), solved.score, true};
}

std::optional<MoveVerdict> SolverJudge::best(const MoveHistory& history, std::span<const int> preferredColumns,
                                             std::int64_t budget, const std::atomic<bool>& stop) {
    return ask(history, budget, [&](const SolverPosition& position, std::uint64_t nodes) {
        return m_solver.bestMove(position, preferredColumns, stop, nodes);
    });
}

std::optional<MoveVerdict> SolverJudge::judge(const MoveHistory& history, BoardMove move, std::int64_t budget,
                                              const std::atomic<bool>& stop) {
    return ask(history, budget, [&](const SolverPosition& position, std::uint64_t nodes) {
        const std::optional<int> score = m_solver.columnScore(position, move.column, stop, nodes);
        return score ? std::optional(SolvedMove{move.column, *score}) : std::nullopt;
    });
}

std::optional<MoveVerdict> SolverJudge::ask(const MoveHistory& history, std::int64_t budget, const Question& question) {
    const BoardSize size = history.size();
    const bool needsNoBudget = reachOn(size) == JudgeReach::WholeGame;
    if (!needsNoBudget && size.cells() - history.length() > mostEmptyCellsWorthTrying)
        return std::nullopt;
    const SolverPosition position = positionOf(history);
    try {
        const auto solved = question(position, needsNoBudget ? Solver::unlimited : static_cast<std::uint64_t>(budget));
        return solved ? std::optional(verdictOf(position, *solved)) : std::nullopt;
    } catch (const std::bad_alloc&) {
        // With no room for the solver's table, an estimate is better than a game that never goes on.
        return std::nullopt;
    }
}

} // namespace parlor
