#include "models/connect4/puzzles/PuzzleMaker.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/coach/ForcedWin.h"
#include "models/connect4/search/SolverJudge.h"

namespace parlor {

namespace {

constexpr int mostGamesForOnePuzzle = 100'000;
/// Before this, proving that a move does not lose can take seconds.
constexpr int earliestSave = 14;

int earliestPly(PuzzleTheme theme, int length, BoardSize size) {
    if (theme == PuzzleTheme::Centre)
        return length;
    return theme == PuzzleTheme::Save ? earliestSave : std::min(6 + length, size.cells() / 4 + 1);
}

/// With few columns left, a guess would solve it. A win by waiting, though, comes only when the board is nearly full.
bool offersChoice(const SolverPosition& position, PuzzleTheme theme) {
    if (theme == PuzzleTheme::NoSafeMove || theme == PuzzleTheme::OddThreat || theme == PuzzleTheme::EvenThreat)
        return true;
    int open = 0;
    for (int column = 0; column < position.columns(); ++column)
        open += position.canPlay(column) ? 1 : 0;
    return 2 * open > position.columns();
}

} // namespace

std::optional<Puzzle> PuzzleMaker::make(const PuzzleOrder& order) {
    if (std::optional<Puzzle> puzzle = order.draft) {
        puzzle->answers = columnsReaching(SolverJudge::positionOf(puzzle->start()), puzzle->target);
        return puzzle->answers != 0 && !m_stop ? puzzle : std::nullopt;
    }
    Random random(order.seed);
    for (int games = 0; games < mostGamesForOnePuzzle && !m_stop; ++games) {
        if (std::optional<Puzzle> puzzle = findInOneGame(order.theme, order.length, random))
            return puzzle;
    }
    return std::nullopt;
}

std::optional<Puzzle> PuzzleMaker::findInOneGame(PuzzleTheme theme, int length, Random& random) {
    const int earliest = earliestPly(theme, length, m_size);
    const int latest = theme == PuzzleTheme::Centre ? earliest : m_size.cells() - 2;
    std::vector<SolverPosition> candidates;
    SolverPosition position(m_size.columns, m_size.rows);
    QString moves;
    for (int column = m_size.columns / 2; position.plies() <= latest; position.play(column)) {
        if (position.plies() >= earliest)
            candidates.push_back(position);
        if (position.canWinAtOnce())
            break;
        column = humanColumn(position, column, random);
        moves += BoardNotation::column(column);
    }
    random.shuffle(candidates);
    for (const SolverPosition& candidate : candidates) {
        std::optional<Puzzle> puzzle =
            offersChoice(candidate, theme) ? puzzleAt(candidate, theme, length) : std::nullopt;
        if (!puzzle)
            continue;
        puzzle->moves = candidate.plies() > 0 ? moves.first(candidate.plies()) : QStringLiteral("start");
        if (showsTheme(*puzzle, theme) && !m_stop)
            return puzzle;
    }
    return std::nullopt;
}

int PuzzleMaker::scoreToSurvive(const SolverPosition& position, int moves) {
    return std::min(0, moves - position.emptyCells() / 2);
}

int PuzzleMaker::humanColumn(const SolverPosition& position, int lastColumn, Random& random) {
    const int roll = random.below(100);
    unsigned columns = 0;
    for (int sight = roll < 4 ? 0 : roll < 20 ? 1 : 2; sight > 0 && columns == 0; --sight)
        columns = columnsReaching(position, scoreToSurvive(position, sight));
    std::vector<int> lots;
    for (int column = 0; column < m_size.columns; ++column) {
        if (!position.canPlay(column) || (columns != 0 && (columns >> column & 1U) == 0))
            continue;
        const int fromEdge = std::min(column, m_size.columns - 1 - column);
        const int appeal = (1 + 2 * fromEdge) * (std::abs(column - lastColumn) <= 1 ? 2 : 1);
        lots.insert(lots.end(), appeal, column);
    }
    return random.pick(lots);
}

std::optional<Puzzle> PuzzleMaker::puzzleAt(const SolverPosition& position, PuzzleTheme theme, int length) {
    if (theme == PuzzleTheme::Save)
        return saveAt(position, length);
    if (position.canWinAtOnce() && (theme != PuzzleTheme::Win || length > 1))
        return std::nullopt;
    if (theme == PuzzleTheme::Centre) {
        const unsigned answers = columnsReaching(position, 1, 2);
        return answers == 1U << m_size.columns / 2 ? std::optional(task(Puzzle::Goal::KeepWin, 0, 1, answers))
                                                   : std::nullopt;
    }
    if (theme == PuzzleTheme::UnderThreat) {
        const int target = scoreToSurvive(position, 1);
        const unsigned answers = columnsReaching(position, target);
        const int playable = std::popcount(columnsReaching(position, scoreToSurvive(position, 0)));
        const bool fits = answers != 0 && playable >= 4 && 2 * std::popcount(answers) <= playable;
        return fits ? std::optional(task(Puzzle::Goal::Save, 1, target, answers)) : std::nullopt;
    }
    return winAt(position, length);
}

std::optional<Puzzle> PuzzleMaker::winAt(const SolverPosition& position, int length) {
    const int target = position.winNowScore() - (length - 1);
    // The only move that does not lose at once would be no puzzle.
    if (target < 1 || (length > 1 && std::popcount(columnsReaching(position, scoreToSurvive(position, 1), 2)) < 2))
        return std::nullopt;
    const unsigned answers = columnsReaching(position, target, 2);
    if (!std::has_single_bit(answers) ||
        m_solver.columnReaches(position, std::countr_zero(answers), target + 1, m_stop).value_or(true))
        return std::nullopt;
    return task(Puzzle::Goal::Win, length, target, answers);
}

std::optional<Puzzle> PuzzleMaker::saveAt(const SolverPosition& position, int length) {
    if (position.canWinAtOnce() ||
        std::popcount(columnsReaching(position, scoreToSurvive(position, length - 1), 2)) < 2)
        return std::nullopt;
    const unsigned answers = columnsReaching(position, scoreToSurvive(position, length), 2);
    if (!std::has_single_bit(answers) ||
        !m_solver.columnReaches(position, std::countr_zero(answers), 0, m_stop).value_or(false))
        return std::nullopt;
    return task(Puzzle::Goal::Save, length, 0, answers);
}

bool PuzzleMaker::showsTheme(const Puzzle& puzzle, PuzzleTheme theme) {
    if (theme == PuzzleTheme::Win || theme == PuzzleTheme::Save)
        return true;
    const MoveHistory game = puzzle.start();
    const BoardState& state = game.state();
    const auto trapIs = [&](Trap::Shape shape) {
        const BoardState after = stateAfter(game.rules(), state, BoardMove::drop(puzzle.firstAnswer()));
        return Trap::in(game.rules(), after).shape == shape;
    };
    switch (theme) {
    case PuzzleTheme::TwoThreats: return trapIs(Trap::Shape::TwoWays);
    case PuzzleTheme::StackedThreats: return trapIs(Trap::Shape::Stacked);
    case PuzzleTheme::NoSafeMove: return trapIs(Trap::Shape::NoGoodReply);
    case PuzzleTheme::OddThreat: return state.mover == Side::First && winsByWaiting(puzzle);
    case PuzzleTheme::EvenThreat: return state.mover == Side::Second && winsByWaiting(puzzle);
    default: return winningMoves(game.rules(), state, opponentOf(state.mover)).empty();
    }
}

/// Whether the answer makes a threat on one of the mover's own rows, under which the rival has to play in the end.
bool PuzzleMaker::winsByWaiting(const Puzzle& puzzle) {
    MoveHistory game = puzzle.start();
    const int from = game.length();
    const Side mover = game.state().mover;
    while (!game.state().isOver()) {
        const std::optional<SolvedMove> best = m_solver.bestMove(SolverJudge::positionOf(game), {}, m_stop);
        if (!best)
            return false;
        game.playLegal(BoardMove::drop(best->column));
    }
    const BoardCell last = *cellOfMove(game.stateAt(game.length() - 1).board, game.moves().back());
    const auto isThreatAt = [&](int ply) {
        return !threatAt(game.rules(), game.stateAt(ply).board, mover, last).marks.empty();
    };
    return last.row % 2 == indexOf(mover) && !isThreatAt(from) && isThreatAt(from + 1) &&
           ForcedWin::of(game, from).plan == ForcedWin::Plan::Waiting;
}

unsigned PuzzleMaker::columnsReaching(const SolverPosition& position, int target, int enough) {
    unsigned columns = 0;
    for (int column = 0; column < position.columns() && std::popcount(columns) < enough; ++column) {
        if (m_solver.columnReaches(position, column, target, m_stop).value_or(false))
            columns |= 1U << column;
    }
    return columns;
}

Puzzle PuzzleMaker::task(Puzzle::Goal goal, int length, int target, unsigned answers) const {
    return {m_size, {}, goal, length, target, answers, std::nullopt};
}

} // namespace parlor
