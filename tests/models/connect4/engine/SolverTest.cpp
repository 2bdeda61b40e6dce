#include "models/connect4/engine/Solver.h"

#include "tests/models/connect4/engine/PlainMinimax.h"
#include "tests/support/TestSupport.h"

#include <hwy/targets.h>

#include <numeric>

namespace parlor {

class SolverTest : public QObject {
    Q_OBJECT

    static Solver smallSolver() { return Solver({.tableMegabytes = 4, .useBook = false}); }
    static SolverPosition at(const char* moves) { return *SolverPosition::fromMoves(moves); }

    /// Compares the score, each column's score and the best move for a random preference.
    void compareWithMinimax(Solver& solver, PlainMinimax& plain, int columns, int rows, Random& random) {
        const SolverPosition position = *SolverPosition::fromMoves(plain.moves(), columns, rows);
        const int score = plain.score();
        std::vector<int> preference(columns);
        std::iota(preference.begin(), preference.end(), 0);
        random.shuffle(preference);
        const int firstBest =
            *std::ranges::find_if(preference, [&](int column) { return plain.columnScore(column) == score; });

        QVERIFY2(solver.bestMove(position, preference, m_never) == (SolvedMove{firstBest, score}),
                 plain.moves().c_str());
        for (int column = 0; column < columns; ++column)
            QVERIFY2(solver.columnScore(position, column, m_never) == plain.columnScore(column), plain.moves().c_str());
    }

    std::atomic<bool> m_never = false;

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void agreesWithMinimaxOnEndgames_data() {
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("rows");
        for (int rows = 4; rows <= 15; ++rows) {
            for (int columns = 4; SolverPosition::fits(columns, rows); ++columns)
                QTest::addRow("%dx%d", columns, rows) << columns << rows;
        }
    }

    void agreesWithMinimaxOnEndgames() {
        QFETCH(int, columns);
        QFETCH(int, rows);
        const int games = (columns == 7 && rows == 6 ? 400 : 20) * (longChecksWanted() ? 10 : 1);
        Random random(columns * 100 + rows);
        Solver solver = smallSolver();
        for (int game = 0; game < games && !QTest::currentTestFailed(); ++game) {
            PlainMinimax plain = PlainMinimax::quietGame(columns, rows, 13 - random.below(8), random);
            compareWithMinimax(solver, plain, columns, rows, random);
        }
    }

    void agreesWithMinimaxThroughWholeGamesOnASmallBoard() {
        Random random(2);
        Solver solver = smallSolver();
        PlainMinimax solved(4, 4);
        QCOMPARE(solved.score(), 0);
        for (int game = 0; game < 8; ++game) {
            PlainMinimax plain = solved;
            while (plain.moves().size() < 16) {
                compareWithMinimax(solver, plain, 4, 4, random);
                const int column = random.below(4);
                if (plain.winsAtOnce(column))
                    break;
                if (plain.canPlay(column))
                    plain.play(column);
            }
        }
    }

    void agreesWithTrompsTable() {
        const std::array<std::string_view, 4> byHeight{"==-=----", "====+++", "==-+--", "==+=+"};
        const int mostCells = longChecksWanted() ? 42 : 30;
        Solver solver({.useBook = false}); // one for all sizes, so it must notice each change
        for (int rows = 4; rows <= 7; ++rows) {
            for (int columns = 4; columns - 4 < std::ssize(byHeight[rows - 4]) && columns * rows <= mostCells;
                 ++columns) {
                const int score = *solver.score({columns, rows}, m_never);
                const char value = score > 0 ? '+' : score < 0 ? '-' : '=';
                QVERIFY2(value == byHeight[rows - 4][columns - 4], qPrintable(QString("%1x%2").arg(columns).arg(rows)));
            }
        }
    }

    void scoresKnownPositions() {
        Solver solver = smallSolver();
        QCOMPARE(solver.score(at("226744515337"), m_never), 7);
        QCOMPARE(solver.score(at("121212"), m_never), 18);
        QCOMPARE(solver.score(at("21113141657234567765432765432234567765432"), m_never), 1);
    }

    void picksAMoveWhenEveryMoveLoses() {
        QCOMPARE(smallSolver().bestMove(at("44553"), std::array{6}, m_never), (SolvedMove{6, -18}));
    }

    void aPreferenceMayBeShortOrHoldColumnsThatCannotBePlayed() {
        QCOMPARE(smallSolver().bestMove(at("44553"), {}, m_never), (SolvedMove{3, -18}));
        QCOMPARE(smallSolver().bestMove(at("44553"), std::array{-1, 7, 0, 0}, m_never), (SolvedMove{0, -18}));
    }

    void aFullBoardIsADrawWithNoMove() {
        const SolverPosition full = *SolverPosition::fromMoves("1212212134344343", 4, 4);
        QCOMPARE(smallSolver().score(full, m_never), 0);
        QVERIFY(!smallSolver().bestMove(full, {}, m_never));
        QVERIFY(!smallSolver().columnScore(full, 0, m_never));
    }

    void allocatesItsTableOnFirstUse() {
        Solver solver = smallSolver();
        solver.score(at("121212"), m_never);
        QVERIFY(!solver.hasTable());
        solver.score(at("226744515337"), m_never);
        QVERIFY(solver.hasTable());
    }

    void aBudgetIsKeptToTheNode() {
        const SolverPosition position = at("226744515337");
        Solver solver = smallSolver();
        const auto move = solver.bestMove(position, {}, m_never);
        const std::uint64_t needed = solver.nodes();
        solver.clear();
        QCOMPARE(solver.bestMove(position, {}, m_never, needed), move);
        solver.clear();
        QVERIFY(!solver.bestMove(position, {}, m_never, needed - 1));
        QCOMPARE(solver.nodes(), 3 * needed - 1);
    }

    void givingUpLeavesNothingFalseBehind() {
        Random random(3);
        for (int game = 0; game < 10; ++game) {
            const SolverPosition position = at(PlainMinimax::quietGame(7, 6, 25, random).moves().c_str());
            Solver interrupted = smallSolver();
            std::optional<int> score;
            for (std::uint64_t budget = 1; !score; budget += budget / 8 + 1)
                score = interrupted.score(position, m_never, budget);
            QCOMPARE(score, smallSolver().score(position, m_never));
        }
    }

    /// A change that is meant to leave the search alone must leave this number alone.
    void theNodeCountSignatureStands() {
        Solver solver = smallSolver();
        for (const char* moves : {"226744515337", "444441566", "4453355", "12345671234567"})
            QVERIFY(solver.score(at(moves), m_never));
        QVERIFY(solver.score({6, 4}, m_never));
        QCOMPARE(solver.nodes(), 965'228U);
    }

    void everyInstructionSetSearchesTheSameNodes() {
        std::optional<std::uint64_t> nodes;
        for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
            hwy::SetSupportedTargetsForTest(targets);
            hwy::GetChosenTarget().Update(targets);
            Solver solver = smallSolver();
            QCOMPARE(solver.score(at("226744515337"), m_never), 7);
            QCOMPARE(solver.score({6, 4}, m_never), -1);
            solver.score({12, 4}, m_never, 20'000);
            QCOMPARE(solver.nodes(), nodes.value_or(solver.nodes()));
            nodes = solver.nodes();
        }
    }
};

PARLOR_TEST(SolverTest)

} // namespace parlor

#include "SolverTest.moc"
