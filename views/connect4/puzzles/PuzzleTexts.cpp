#include "views/connect4/puzzles/PuzzleTexts.h"

#include "models/connect4/BoardNotation.h"

#include <QKeySequence>

namespace parlor {

namespace {

using PlayStage = PuzzlePlay::Stage;
using Goal = Puzzle::Goal;

QString dayName(QDate day) {
    return QLocale().toString(day, QLocale::LongFormat);
}

} // namespace

QString PuzzleTexts::heading() const {
    switch (m_play.stage()) {
    case PlayStage::Empty: return m_trainer.isWaiting() ? tr("Making a puzzle…") : tr("No mistake is due");
    case PlayStage::Wrong: return tr("Not that one");
    case PlayStage::Solved: return tr("Solved!");
    case PlayStage::Revealing:
    case PlayStage::Revealed: return tr("The solution");
    default: return task();
    }
}

QString PuzzleTexts::keyHints() const {
    if (m_play.stage() == PlayStage::Wrong)
        return tr("Enter tries again");
    const bool plays = m_play.stage() == PlayStage::Solving || m_play.stage() == PlayStage::Replying;
    return plays ? tr("← → choose a column, Space drops") : tr("Enter brings the next puzzle");
}

QString PuzzleTexts::remark() const {
    const PuzzleSource source = m_trainer.source();
    if (source.kind != PuzzleSource::Kind::Lesson)
        return {};
    return tr("%1 of %2")
        .arg(QLocale().toString(m_trainer.lessonStep() + 1),
             QLocale().toString(PuzzleLesson::at(source.lesson).steps.size()));
}

QString PuzzleTexts::body() const {
    if (m_play.stage() == PlayStage::Empty)
        return m_trainer.isWaiting() ? QString() : whyEmpty();
    if (const std::optional<Hint>& hint = m_play.hint())
        return hint->step == Hint::Step::Move ? BoardModel::describe(hint->best.move) : m_words.hint(*hint);
    if (m_play.stage() == PlayStage::Wrong || m_play.isOver())
        return QString((m_play.isOver() ? whyRight() : whyWrong()) + "\n\n" + consequence()).trimmed();
    if (m_play.stage() == PlayStage::Revealing)
        return tr("Watch how %1 wins").arg(m_words.nameOf(m_play.solver()));
    return m_play.game().length() > m_play.firstPly() ? tr("Right so far. Keep going.") : introduction();
}

QString PuzzleTexts::title(PuzzleSource source) {
    switch (source.kind) {
    case PuzzleSource::Kind::Practice: return tr("Rated puzzles");
    case PuzzleSource::Kind::Daily: return tr("Puzzle of the day");
    case PuzzleSource::Kind::Mistakes: return tr("Your mistakes");
    case PuzzleSource::Kind::Lesson: return PuzzleLesson::at(source.lesson).title;
    }
    return {};
}

QString PuzzleTexts::help() {
    return tr("## Puzzles\n\n"
              "Each puzzle is a position of Connect Four. \"Win in 3\" means with your third disc from now, whatever "
              "the defence. Any move that wins as fast counts. In other puzzles, one move saves you from losing.\n\n"
              "- **Rated puzzles** follow your rating. It rises when you solve one at the first try, and falls after a "
              "wrong move or a look at the solution. A hint or a skip leaves it alone.\n"
              "- The **puzzle of the day** is the same for everyone, and gets longer from Monday to Sunday. Solve it "
              "each day to keep your streak.\n"
              "- **Your mistakes** from classic games come back at once, two days after you solve them, and a week "
              "after that. One that you miss comes back the next day.\n"
              "- The four **lessons** each teach one idea in a few puzzles.\n\n"
              "Progress belongs to whoever is playing.\n\n"
              "## Keys\n\n"
              "- **← →** choose a column, and **Space** or **Enter** plays there. A click or the column's digit does "
              "both.\n"
              "- **%1** gives a hint in three steps, **W** shows the solution, and **N** brings the next puzzle.\n"
              "- **Tab** leads to the list of puzzles and lessons, and **Enter** back to the board.\n")
        .arg(QKeySequence(Qt::CTRL | Qt::Key_I).toString(QKeySequence::NativeText));
}

QString PuzzleTexts::task() const {
    const QString mover = m_words.nameOf(m_play.solver());
    if (m_play.puzzle().goal == Goal::Win)
        return tr("%1 to win in %n", nullptr, m_play.movesLeft()).arg(mover);
    // Nobody feels in danger of a loss that is far off.
    if (m_play.puzzle().goal == Goal::Save && m_play.puzzle().length > Puzzle::longestWin)
        return tr("Find a better move");
    return (m_play.puzzle().goal == Goal::Save ? tr("Save %1") : tr("%1 to keep the win")).arg(mover);
}

QString PuzzleTexts::introduction() const {
    const Puzzle& puzzle = m_play.puzzle();
    const PuzzleSource source = m_trainer.source();
    if (source.kind == PuzzleSource::Kind::Lesson)
        return PuzzleLesson::at(source.lesson).steps[m_trainer.lessonStep()].text;
    if (puzzle.playedColumn)
        return tr("This is from a game of yours, where you played column %1. Find a better move.")
            .arg(BoardNotation::column(*puzzle.playedColumn));
    if (puzzle.goal == Goal::Save)
        return tr("Find the only move that saves you.");
    return puzzle.length == 1 ? tr("One disc makes four in a line. Find it.")
                              : tr("Win with %n disc(s), whatever the defence.", nullptr, puzzle.length);
}

QString PuzzleTexts::whyWrong() const {
    if (m_play.blunder())
        return m_words.reason(*m_play.blunder());
    if (m_play.puzzle().goal == Goal::Win)
        return tr("That does not win in %n move(s).", nullptr, m_play.movesLeft());
    if (m_play.puzzle().goal == Goal::KeepWin)
        return tr("That lets the win slip away.");
    return tr("After that, %1 can force a win.").arg(m_words.nameOf(opponentOf(m_play.solver())));
}

QString PuzzleTexts::whyRight() const {
    const Puzzle& puzzle = m_play.puzzle();
    const QString rival = m_words.nameOf(opponentOf(m_play.solver()));
    if (puzzle.goal == Goal::Win && puzzle.length == 2)
        return CoachWords::trap(Trap::in(m_play.game().rules(), m_play.game().stateAt(m_play.firstPly() + 1)).shape);
    if (puzzle.goal == Goal::Win)
        return puzzle.length > 1 ? m_words.plan(ForcedWin::of(m_play.game(), m_play.firstPly() + 1)) : QString();
    if (puzzle.goal == Goal::KeepWin)
        return tr("With best play from here, %1 wins.").arg(m_words.nameOf(m_play.solver()));
    const BoardState& start = m_play.game().stateAt(m_play.firstPly());
    if (!winningMoves(m_play.game().rules(), start, opponentOf(start.mover)).empty())
        return tr("That stops the line that %1 was about to finish.").arg(rival);
    if (puzzle.length == 1)
        return tr("That keeps the cell that %1 needs out of reach.").arg(rival);
    if (puzzle.playedColumn)
        return tr("The move from your game let %1 win in %n move(s). This one does not.", nullptr, puzzle.length)
            .arg(rival);
    return tr("After any other move, %1 wins within %n move(s).", nullptr, puzzle.length).arg(rival);
}

QString PuzzleTexts::consequence() const {
    const QLocale numbers;
    const PuzzleStanding standing = m_trainer.standing();
    const PuzzleSource source = m_trainer.source();
    if (source.kind == PuzzleSource::Kind::Practice) {
        const int change = m_trainer.ratingChange();
        const QString signedChange = (change >= 0 ? numbers.positiveSign() : QString()) + numbers.toString(change);
        QString rating = tr("Your rating: %1 (%2).").arg(QString::number(standing.rating), signedChange);
        if (standing.run < 2 || m_play.grade() != PuzzleGrade::Solved)
            return rating;
        return rating + ' ' +
               tr("Solved in a row: %1, at best %2.")
                   .arg(numbers.toString(standing.run), numbers.toString(standing.bestRun));
    }
    if (source.kind == PuzzleSource::Kind::Mistakes && m_play.isOver()) {
        const QDate again = m_trainer.returnDate();
        return again.isValid() ? tr("This one comes back on %1.").arg(dayName(again))
                               : tr("You have learned this one. It will not come back.");
    }
    if (m_play.stage() != PlayStage::Solved)
        return {};
    if (source.kind == PuzzleSource::Kind::Daily)
        return tr("Your streak: %n day(s). There is a new puzzle tomorrow.", nullptr,
                  standing.streakOn(m_trainer.today()));
    const bool isLast = m_trainer.lessonStep() + 1 == PuzzleLesson::at(source.lesson).steps.size();
    return isLast ? tr("That was the last puzzle of this lesson.") : QString();
}

QString PuzzleTexts::whyEmpty() const {
    const QList<OwnMistake> waiting = m_trainer.ownMistakes();
    if (waiting.isEmpty())
        return tr("Finish a game of classic Connect Four, and your mistakes come back here as puzzles.");
    return tr("The next one comes back on %1.").arg(dayName(std::ranges::min(waiting, {}, &OwnMistake::due).due));
}

} // namespace parlor
