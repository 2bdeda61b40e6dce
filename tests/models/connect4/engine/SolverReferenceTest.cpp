#include "models/connect4/engine/Solver.h"
#include "tests/support/TestSupport.h"

namespace parlor {

/// Pascal Pons's test sets, solved without the book.
class SolverReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void scoresExactly_data() {
        QTest::addColumn<int>("quickCount");
        QTest::addColumn<int>("longCount");
        QTest::newRow("L3_R1") << 1000 << 1000;
        QTest::newRow("L2_R1") << 1000 << 1000;
        QTest::newRow("L2_R2") << 300 << 1000;
        QTest::newRow("L1_R1") << 300 << 1000;
        QTest::newRow("L1_R2") << 20 << 1000;
        QTest::newRow("L1_R3") << 1 << 100;
    }

    void scoresExactly() {
        QFETCH(int, quickCount);
        QFETCH(int, longCount);
        const int count = longChecksWanted() ? longCount : quickCount;
        const QByteArrayList words =
            readFile(referenceFile(QString("connect4/Test_") + QTest::currentDataTag())).simplified().split(' ');
        QCOMPARE(words.size(), 2000);

        const std::atomic<bool> never = false;
        Solver solver({.useBook = false});
        for (qsizetype line = 0; line < count; ++line) {
            const auto position = SolverPosition::fromMoves(words[2 * line].toStdString());
            QVERIFY2(position && solver.score(*position, never) == words[2 * line + 1].toInt(), words[2 * line]);
        }
    }
};

PARLOR_TEST(SolverReferenceTest)

} // namespace parlor

#include "SolverReferenceTest.moc"
