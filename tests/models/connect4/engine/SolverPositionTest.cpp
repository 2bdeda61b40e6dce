#include "models/connect4/engine/SolverPosition.h"

#include "tests/models/connect4/engine/PlainMinimax.h"
#include "tests/support/TestSupport.h"

#include <set>

namespace parlor {

class SolverPositionTest : public QObject {
    Q_OBJECT

private slots:
    void boardsFitUpToSixtyFourBits() {
        QVERIFY(SolverPosition::fits(8, 7) && SolverPosition::fits(9, 6));
        QVERIFY(SolverPosition::fits(12, 4) && SolverPosition::fits(4, 15));
        QVERIFY(!SolverPosition::fits(8, 8) && !SolverPosition::fits(10, 6));
        QVERIFY(!SolverPosition::fits(13, 4) && !SolverPosition::fits(4, 16));
        QVERIFY(!SolverPosition::fits(3, 6) && !SolverPosition::fits(7, -1));
    }

    void readsOnlyUnfinishedLegalGames() {
        QCOMPARE(SolverPosition::fromMoves("start"), SolverPosition());
        QCOMPARE(SolverPosition::fromMoves("4453")->plies(), 4);
        QCOMPARE(SolverPosition::fromMoves("aB", 12, 4), SolverPosition(12, 4).after(9).after(10));
        for (const char* moves : {"8", "0", "4x", "4444444", "1212121"})
            QVERIFY2(!SolverPosition::fromMoves(moves), moves);
        QVERIFY(!SolverPosition::fromMoves("1", 10, 6));
    }

    void followsThePlainRulesOnEveryBoard() {
        Random random(1);
        for (int game = 0; game < 2000; ++game) {
            const int rows = 4 + random.below(12);
            const int columns = 4 + random.below(64 / (rows + 1) - 3);
            SolverPosition position(columns, rows);
            PlainMinimax plain(columns, rows);
            while (!position.isFull()) {
                const int column = random.below(columns);
                QCOMPARE(position.canPlay(column), plain.canPlay(column));
                QCOMPARE(position.winsAtOnce(column), plain.winsAtOnce(column));
                if (plain.winsAtOnce(column))
                    break;
                if (plain.canPlay(column)) {
                    position.play(column);
                    plain.play(column);
                }
            }
            const SolverPosition restored = SolverPosition::fromKey(position.key(), position.shape());
            QCOMPARE(restored.key(), position.key());
            QCOMPARE(restored == position, !position.isKeyMirrored());
        }
    }

    void keysCountPositionsUpToMirroring() {
        // Tromp's counts of all positions; a key stands for two of them unless it is symmetric.
        std::set<CellSet> keys{SolverPosition().key()};
        for (const int expected : {7, 49, 238, 1120, 4263, 16422}) {
            std::set<CellSet> next;
            for (const CellSet key : keys) {
                for (int column = 0; column < 7; ++column)
                    next.insert(SolverPosition::fromKey(key, standardShape).after(column).key());
            }
            keys = next;
            int positions = 0;
            for (const CellSet key : keys)
                positions += standardShape.mirror(key) == key ? 1 : 2;
            QCOMPARE(positions, expected);
        }
    }

    void countsTheWinnersMoves() {
        QCOMPARE(SolverPosition().winnerMoves(1), 21);
        QCOMPARE(SolverPosition::fromMoves("4")->winnerMoves(-1), 20);
        QCOMPARE(SolverPosition::fromMoves("121212")->winnerMoves(18), 1);
        QCOMPARE(SolverPosition::fromMoves("44553")->winnerMoves(-18), 1);
        QCOMPARE(SolverPosition().winnerMoves(0), 0);
    }
};

PARLOR_TEST(SolverPositionTest)

} // namespace parlor

#include "SolverPositionTest.moc"
