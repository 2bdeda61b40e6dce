#pragma once

#include "models/connect4/coach/Hint.h"
#include "models/connect4/engine/Solver.h"
#include "models/connect4/puzzles/PuzzleProgress.h"
#include "models/connect4/tables/BoardModel.h"

#include <QTimer>

namespace parlor {

/// One puzzle on a board: it takes the person's moves, and defends as long as it can. Its searches never look further
/// than the longest puzzle, so they need no thread.
class PuzzlePlay : public QObject {
    Q_OBJECT

public:
    enum class Stage {
        Empty,
        Solving,
        Replying,
        Wrong, ///< the wrong move is on the board
        Solved,
        Revealing,
        Revealed,
    };

    explicit PuzzlePlay(QObject* parent = nullptr);

    void begin(const Puzzle& puzzle);
    void clear();

    BoardModel& board() { return m_board; }
    Stage stage() const { return m_stage; }
    bool isOver() const { return m_stage == Stage::Solved || m_stage == Stage::Revealed; }
    /// Whether the person has moved or asked for anything.
    bool isTouched() const { return m_grade || m_wasHinted || m_game.length() > m_firstPly; }
    const Puzzle& puzzle() const { return m_puzzle; }
    const MoveHistory& game() const { return m_game; }
    int firstPly() const { return m_firstPly; }
    Side solver() const { return m_game.stateAt(m_firstPly).mover; }
    /// Of a win: the moves that are left for it, a wrong one on the board aside.
    int movesLeft() const;
    /// Once it is settled.
    const std::optional<PuzzleGrade>& grade() const { return m_grade; }
    const std::optional<Hint>& hint() const { return m_hint; }
    /// In the stage Wrong, if the move loses within two.
    const std::optional<Mistake>& blunder() const { return m_blunder; }

    /// A move that follows a wrong one takes its place.
    void submit(BoardMove move);
    void takeBack();
    /// Each request in the same position gives more away.
    void requestHint();
    /// Plays the solution out.
    void reveal();
    /// The time before each move that is not the person's.
    void setPace(std::chrono::milliseconds pace) { m_timer.setInterval(pace); }

signals:
    /// Also when the stage has more to say.
    void stageChanged();
    /// Comes once for a puzzle, at the first wrong move or at its end.
    void graded(parlor::PuzzleGrade grade);
    void solved();
    void refused(const QString& reason);

private:
    bool isRight(int column);
    bool reaches(int column, int target);
    int bestColumn();
    std::optional<Mistake> blunderOf(BoardMove move);
    void moveByItself();
    void settle(PuzzleGrade grade);
    void play(BoardMove move, Stage goingOn, Stage atEnd);
    void enter(Stage stage, const MoveEffects& effects = {});
    BoardSketch sketch() const;

    Stage m_stage = Stage::Empty;
    Puzzle m_puzzle;
    MoveHistory m_game;
    int m_firstPly = 0;
    bool m_wasHinted = false;
    std::optional<PuzzleGrade> m_grade;
    std::optional<Hint> m_hint;
    std::optional<Mistake> m_blunder;
    BoardModel m_board;
    QTimer m_timer;
    Solver m_solver{{.tableMegabytes = 1, .useBook = false}};
};

} // namespace parlor
