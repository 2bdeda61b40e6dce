#include "models/connect4/popout/PopOutSolver.h"

#include "tests/models/connect4/Games.h"
#include "tests/models/connect4/popout/PlainPopOut.h"

#include <hwy/targets.h>

namespace parlor {

class PopOutSolverTest : public QObject {
    Q_OBJECT

    static BoardState after(const QString& moves) { return games::after(moves, "popout 7x6").state(); }

    const std::atomic<bool> m_neverStop = false;

private slots:
    void theFirstPlayerWinsIn21PliesByTheCentre() {
        PopOutSolver solver;
        QCOMPARE(solver.pliesToEnd(after("start"), 25, m_neverStop), 21);
        QCOMPARE(solver.pliesToEnd(after("4"), 25, m_neverStop), 20);
        QCOMPARE(solver.pliesToEnd(after("start"), 20, m_neverStop), std::nullopt);
    }

    void everyReferenceRowAgrees() {
        REQUIRE_REFERENCE_DATA();
        const QByteArrayList rows = readFile(referenceFile("connect4/popout.tsv")).trimmed().split('\n').mid(1);
        QVERIFY(rows.size() > 100);
        PopOutSolver solver;
        for (const QByteArray& row : rows) {
            const QByteArrayList cells = row.split('\t');
            const int plies = solver.pliesToEnd(after(cells[0]), 25, m_neverStop).value_or(0);
            QVERIFY2(plies == cells[2].toInt() && cells[1] == (plies % 2 == 1 ? "win" : "loss"), row);
        }
    }

    void agreesWithAPlainSearchOnAnySize() {
        // One solver for all sizes, with a table that soon overflows.
        PopOutSolver solver(1);
        Random random(1);
        QSet<int> lengths;
        for (const char* size : {"4x4", "5x4", "4x15", "7x6", "8x7", "9x6", "12x4"}) {
            const int horizon = size[0] == '4' || size[0] == '5' ? 7 : 5;
            for (int round = 0; round < (longChecksWanted() ? 400 : 25); ++round) {
                const MoveHistory whole = games::randomGame(QString("popout ") + size, random);
                const MoveHistory game = whole.upTo(std::max(0, whole.length() - 1 - random.below(8)));
                if (hasRepetition(game))
                    continue;
                const std::optional<int> plies = plainPliesToEnd(game, horizon);
                QVERIFY2(solver.pliesToEnd(game.state(), horizon, m_neverStop) == plies,
                         qPrintable(BoardNotation::game(game) + ' ' + size));
                lengths.insert(plies.value_or(0));
            }
        }
        QVERIFY(lengths.contains({0, 1, 2, 3, 4, 5}));
    }

    void everyInstructionSetSearchesTheSameNodes() {
        QSet<std::uint64_t> counts;
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            PopOutSolver solver(1);
            const std::optional<int> plies = solver.pliesToEnd(after("34541p4"), 25, m_neverStop);
            solver.pliesToEnd(games::after("6a5", "popout 12x4").state(), 11, m_neverStop);
            hwy::SetSupportedTargetsForTest(0);
            QCOMPARE(plies, 15);
            counts.insert(solver.nodes());
        }
        QCOMPARE(counts.size(), 1);
    }

    void aSearchThatIsCutShortSpoilsNothing() {
        PopOutSolver solver(1);
        const std::atomic<bool> stop = true;
        QCOMPARE(solver.winsWithin(after("2423"), 17, stop), std::nullopt);
        for (int round = 0; round < 20; ++round)
            QCOMPARE(solver.winsWithin(after("2423"), 17, m_neverStop, solver.nodes() + 100), std::nullopt);
        QVERIFY(solver.nodes() < 4000);
        QCOMPARE(solver.pliesToEnd(after("2423"), 25, m_neverStop), 17);
    }
};

PARLOR_TEST(PopOutSolverTest)

} // namespace parlor

#include "PopOutSolverTest.moc"
