#include "models/connect4/puzzles/PuzzlePlay.h"

#include "models/connect4/coach/ForcedWin.h"
#include "models/connect4/puzzles/PuzzleMaker.h"
#include "models/connect4/rules/Variants.h"
#include "models/connect4/search/SolverJudge.h"

namespace parlor {

PuzzlePlay::PuzzlePlay(QObject* parent) : QObject(parent), m_game(classicRules(), {}) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &PuzzlePlay::moveByItself);
}

void PuzzlePlay::begin(const Puzzle& puzzle) {
    m_puzzle = puzzle;
    m_game = puzzle.start();
    m_firstPly = m_game.length();
    m_wasHinted = false;
    m_grade.reset();
    enter(Stage::Solving);
}

void PuzzlePlay::clear() {
    m_game = MoveHistory(classicRules(), {});
    m_firstPly = 0;
    m_wasHinted = false;
    m_grade.reset();
    enter(Stage::Empty);
}

int PuzzlePlay::movesLeft() const {
    return m_puzzle.length - (m_game.length() - m_firstPly + (m_stage == Stage::Wrong ? 0 : 1)) / 2;
}

void PuzzlePlay::submit(BoardMove move) {
    // A move made before the reply is seen, as by a double click, must not cost the puzzle. It only hurries the reply.
    if (m_stage == Stage::Replying) {
        moveByItself();
        return;
    }
    takeBack();
    if (m_stage != Stage::Solving)
        return;
    if (const Status allowed = m_game.rules().checkMove(m_game.state(), move); !allowed) {
        emit refused(allowed.error());
    } else if (isRight(move.column)) {
        play(move, Stage::Replying, Stage::Solved);
    } else {
        m_blunder = blunderOf(move);
        settle(PuzzleGrade::Failed);
        play(move, Stage::Wrong, Stage::Wrong);
    }
}

void PuzzlePlay::takeBack() {
    if (m_stage != Stage::Wrong)
        return;
    m_game.undo();
    enter(Stage::Solving);
}

void PuzzlePlay::requestHint() {
    takeBack();
    if (m_stage != Stage::Solving)
        return;
    if (m_hint)
        m_hint->advance();
    else
        m_hint = Hint::of(m_game.rules(), m_game.state(), {.move = BoardMove::drop(bestColumn())});
    m_wasHinted = true;
    m_board.setSketch(sketch());
    emit stageChanged();
}

void PuzzlePlay::reveal() {
    takeBack();
    if (m_stage != Stage::Solving && m_stage != Stage::Replying)
        return;
    settle(PuzzleGrade::Failed);
    play(BoardMove::drop(bestColumn()), Stage::Revealing, Stage::Revealed);
}

bool PuzzlePlay::isRight(int column) {
    if (m_game.length() == m_firstPly)
        return m_puzzle.isAnswer(column);
    // With the best defence, the score stays the same all the way.
    return reaches(column, m_game.state().mover == solver() ? m_puzzle.target : -m_puzzle.target);
}

bool PuzzlePlay::reaches(int column, int target) {
    const std::atomic<bool> never = false;
    return m_solver.columnReaches(SolverJudge::positionOf(m_game), column, target, never).value_or(false);
}

/// Of equal moves, one that blocks a line, and else the most central.
int PuzzlePlay::bestColumn() {
    const BoardMoves threats = winningMoves(m_game.rules(), m_game.state(), opponentOf(m_game.state().mover));
    const BoardMoves legal = m_game.legalMoves();
    std::vector<BoardMove> moves(legal.begin(), legal.end());
    std::ranges::sort(moves, {}, [&](BoardMove move) {
        return std::tuple(!threats.contains(move), std::abs(2 * move.column + 1 - m_game.size().columns), move.column);
    });
    const auto found = std::ranges::find_if(moves, [this](BoardMove move) { return isRight(move.column); });
    return (found != moves.end() ? *found : moves.front()).column;
}

std::optional<Mistake> PuzzlePlay::blunderOf(BoardMove move) {
    for (const int moves : {1, 2}) {
        if (reaches(move.column, PuzzleMaker::scoreToSurvive(SolverJudge::positionOf(m_game), moves)))
            continue;
        // The right move stays out of it, or the reason and its picture would give that away.
        std::optional<Mistake> found = Mistake::find(
            m_game.rules(), m_game.state(), {{move, MoveVerdict::Outlook::Loss, moves, 0, true}, {.move = move}});
        std::erase_if(found->sketch.marks, [](const CellMark& mark) { return mark.kind == CellMark::Kind::Suggested; });
        return found;
    }
    return std::nullopt;
}

void PuzzlePlay::moveByItself() {
    play(BoardMove::drop(bestColumn()), m_stage == Stage::Replying ? Stage::Solving : Stage::Revealing,
         Stage::Revealed);
}

void PuzzlePlay::settle(PuzzleGrade grade) {
    if (!m_grade)
        emit graded(m_grade.emplace(grade));
}

void PuzzlePlay::play(BoardMove move, Stage goingOn, Stage atEnd) {
    MoveEffects effects;
    m_game.playLegal(move, &effects);
    const Stage next = m_puzzle.goal != Puzzle::Goal::Win || m_game.state().isOver() ? atEnd : goingOn;
    if (next == Stage::Solved) {
        settle(m_wasHinted ? PuzzleGrade::Helped : PuzzleGrade::Solved);
        emit solved();
    }
    enter(next, effects);
}

void PuzzlePlay::enter(Stage stage, const MoveEffects& effects) {
    m_stage = stage;
    m_hint.reset();
    if (stage == Stage::Replying || stage == Stage::Revealing)
        m_timer.start();
    else
        m_timer.stop();
    m_board.showPosition(m_game, m_game.length(), DiscColour::Red, effects);
    m_board.setTurn(stage == Stage::Solving    ? BoardTurn::Move
                    : stage == Stage::Replying ? BoardTurn::Wait
                                               : BoardTurn::Watch);
    m_board.setSketch(sketch());
    emit stageChanged();
}

BoardSketch PuzzlePlay::sketch() const {
    const BoardRules& rules = m_game.rules();
    if (m_stage == Stage::Solving)
        return m_hint ? m_hint->sketch(m_game.state().board) : BoardSketch();
    if (m_stage == Stage::Wrong && m_blunder)
        return m_blunder->sketch;
    if (m_stage == Stage::Wrong) {
        const BoardCell cell = *cellOfMove(m_game.stateAt(m_game.length() - 1).board, m_game.moves().back());
        return {{{cell, CellMark::Kind::Faulted, solver()}}, {}};
    }
    if (!isOver())
        return openWinsOf(rules, m_game.state(), solver());
    if (m_puzzle.goal == Puzzle::Goal::Win)
        return {{},
                m_puzzle.length > 1 ? ForcedWin::of(m_game, m_firstPly + 1).sketch.lines : std::vector<SketchedLine>()};
    // What the move has stopped, or stayed away from.
    BoardSketch shown = threatsOf(rules, m_game.state().board, opponentOf(solver()));
    shown.add({{}, openWinsOf(rules, m_game.stateAt(m_firstPly), opponentOf(solver())).lines});
    return m_puzzle.goal == Puzzle::Goal::Save ? shown : BoardSketch();
}

} // namespace parlor
