#include "models/connect4/engine/Solver.h"
#include "tests/models/connect4/engine/PlainMinimax.h"
#include "tests/support/TestSupport.h"

#include <future>

namespace parlor {

class SolverThreadsTest : public QObject {
    Q_OBJECT

    std::atomic<bool> m_never = false;

private slots:
    void severalThreadsAgreeWithOne() {
        Random random(1);
        Solver alone({.tableMegabytes = 4, .useBook = false});
        Solver team({.tableMegabytes = 1, .threads = 4, .useBook = false});
        for (int game = 0; game < (longChecksWanted() ? 100 : 15); ++game) {
            const std::string moves = PlainMinimax::quietGame(7, 6, 29, random).moves();
            const SolverPosition position = *SolverPosition::fromMoves(moves);
            QVERIFY2(team.bestMove(position, {}, m_never) == alone.bestMove(position, {}, m_never), moves.c_str());
        }
        QCOMPARE(team.score({6, 4}, m_never), -1);
    }

    void theThreadsShareABudget() {
        Solver team({.tableMegabytes = 1, .threads = 3, .useBook = false});
        QVERIFY(!team.score({9, 6}, m_never, 100'000));
        QVERIFY(team.nodes() > 99'000 && team.nodes() <= 100'000);
    }

    void aSearchThatWouldTakeDaysCanBeStopped() {
        for (const int threads : {1, 3}) {
            Solver solver({.tableMegabytes = 1, .threads = threads, .useBook = false});
            std::atomic<bool> stop = false;
            auto search = std::async(std::launch::async, [&] { return solver.score({9, 6}, stop); });
            const bool wasRunning = search.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout;
            stop = true;
            QVERIFY(!search.get() && wasRunning);
            QCOMPARE(solver.score(*SolverPosition::fromMoves("226744515337"), m_never), 7);
        }
    }
};

PARLOR_TEST(SolverThreadsTest)

} // namespace parlor

#include "SolverThreadsTest.moc"
