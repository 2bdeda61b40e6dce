#pragma once

#include "models/connect4/engine/Solver.h"
#include "models/connect4/puzzles/Puzzle.h"

namespace parlor {

/// Finds puzzles in games that it plays as people do: near the centre and the last disc, mostly seeing a trap coming,
/// and now and then not even a threat. It asks the solver only for exact answers and sets it no budget, so what it
/// finds depends on the seed alone. It gives nothing once `stop` is set.
class PuzzleMaker {
public:
    /// The size must be one that the solver can hold.
    explicit PuzzleMaker(const std::atomic<bool>& stop, Solver& solver, BoardSize size = {})
        : m_stop(stop), m_solver(solver), m_size(size) {}

    /// Nothing if very many games hold no such puzzle, or a draft has no answer.
    std::optional<Puzzle> make(const PuzzleOrder& order);
    /// Looks through one more game.
    std::optional<Puzzle> findInOneGame(PuzzleTheme theme, int length, Random& random);

    /// The least score of a move that does not lose within the rival's next `moves`.
    static int scoreToSurvive(const SolverPosition& position, int moves);

private:
    int humanColumn(const SolverPosition& position, int lastColumn, Random& random);
    std::optional<Puzzle> puzzleAt(const SolverPosition& position, PuzzleTheme theme, int length);
    std::optional<Puzzle> winAt(const SolverPosition& position, int length);
    std::optional<Puzzle> saveAt(const SolverPosition& position, int length);
    bool showsTheme(const Puzzle& puzzle, PuzzleTheme theme);
    bool winsByWaiting(const Puzzle& puzzle);
    /// A bit for each column that scores at least `target`; it stops looking when it has `enough`.
    unsigned columnsReaching(const SolverPosition& position, int target, int enough = BoardSize::most);
    Puzzle task(Puzzle::Goal goal, int length, int target, unsigned answers) const;

    const std::atomic<bool>& m_stop;
    Solver& m_solver;
    BoardSize m_size;
};

} // namespace parlor
