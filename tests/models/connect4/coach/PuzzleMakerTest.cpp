#include "models/connect4/puzzles/PuzzleMaker.h"

#include "models/connect4/puzzles/PuzzleLesson.h"
#include "models/connect4/puzzles/PuzzleProgress.h"
#include "tests/models/connect4/coach/PlainSearch.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class PuzzleMakerTest : public QObject {
    Q_OBJECT

    Puzzle make(const PuzzleOrder& order) { return PuzzleMaker(m_never, m_solver).make(order).value_or(Puzzle()); }

    const std::atomic<bool> m_never = false;
    Solver m_solver{{.tableMegabytes = 16}};

private slots:
    void aThousandWinsAgreeWithAPlainSearch() {
        // A plain search takes about five times as long for each further move.
        const std::array counts = longChecksWanted() ? std::array{150, 150, 150, 150, 150, 150, 100}
                                                     : std::array{200, 200, 250, 200, 100, 35, 15};
        for (int length = 1; length <= Puzzle::longestWin; ++length) {
            for (int seed = 0; seed < counts[length - 1]; ++seed) {
                const Puzzle puzzle = make({PuzzleTheme::Win, length, static_cast<std::uint64_t>(seed)});
                QVERIFY(std::has_single_bit(puzzle.answers) && puzzle.start().legalMoves().size() >= 4);
                PlainSearch plain(puzzle.moves.toStdString());
                for (int column = 0; column < 7; ++column)
                    QVERIFY2(plain.winsBy(column, length) == puzzle.isAnswer(column), qPrintable(puzzle.moves));
                QVERIFY2(!plain.winsBy(puzzle.firstAnswer(), length - 1), qPrintable(puzzle.moves));
            }
        }
    }

    void onlyOneMoveSaves() {
        for (int length = 1; length <= 4; ++length) {
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                const Puzzle puzzle = make({PuzzleTheme::Save, length, seed});
                QVERIFY(std::has_single_bit(puzzle.answers));
                PlainSearch plain(puzzle.moves.toStdString());
                for (int column = 0; column < 7; ++column) {
                    QVERIFY2(!plain.canPlay(column) || plain.losesBy(column, length) != puzzle.isAnswer(column),
                             qPrintable(puzzle.moves));
                }
                const SolverPosition position = *SolverPosition::fromMoves(puzzle.moves.toStdString());
                QVERIFY(m_solver.columnScore(position, puzzle.firstAnswer(), m_never) >= 0);
            }
        }
    }

    void everyLessonHasItsPuzzles() {
        for (int lesson = 0; lesson < PuzzleLesson::count; ++lesson) {
            QSet<QString> positions;
            for (const PuzzleLesson::Step& step : PuzzleLesson::at(lesson).steps) {
                const Puzzle puzzle = make(step.order());
                QVERIFY2(puzzle.answers != 0, qPrintable(step.text));
                positions.insert(puzzle.moves);
            }
            QCOMPARE(positions.size(), PuzzleLesson::at(lesson).steps.size());
        }
    }

    void thePuzzleOfTheDayIsTheSameEverywhere() {
        const PuzzleOrder order = PuzzleStanding::dailyOrder({2030, 5, 17});
        Solver other({.tableMegabytes = 1, .useBook = false});
        QVERIFY(make(order) == PuzzleMaker(m_never, other).make(order));
        QCOMPARE(make(order).moves, "535333443223");
        QVERIFY(make(PuzzleStanding::dailyOrder({2030, 5, 18})).moves != make(order).moves);
    }

    void aStoppedMakerGivesNothing() {
        const std::atomic<bool> stop = true;
        QVERIFY(!PuzzleMaker(stop, m_solver).make({PuzzleTheme::Win, 3, 1}));
    }
};

PARLOR_TEST(PuzzleMakerTest)

} // namespace parlor

#include "PuzzleMakerTest.moc"
