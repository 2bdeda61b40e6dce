#include "models/connect4/engine/OpeningBook.h"
#include "models/connect4/engine/Solver.h"
#include "tests/support/TestSupport.h"

namespace parlor {

/// Pascal Pons's test sets, against the search alone and against the book alone.
class SolverReferenceTest : public QObject {
    Q_OBJECT

    /// A game, its score, the next game, and so on.
    static QByteArrayList wordsOf(const QString& set) {
        return readFile(referenceFile("connect4/Test_" + set)).simplified().split(' ');
    }

private slots:
    void theSevenFirstMovesScoreAsPublished() {
        const std::atomic<bool> never = false;
        Solver solver;
        QList<int> scores;
        for (int column = 0; column < 7; ++column)
            scores.append(*solver.columnScore({}, column, never));
        QCOMPARE(scores, QList<int>({-2, -1, 0, 1, 0, -1, -2}));
    }

    void theSearchAloneAgreesWithTheBook() {
        const std::atomic<bool> never = false;
        Solver solver({.useBook = false});
        for (const char* moves : {"44444156", "44554433", "12121234", "43443555"}) {
            const SolverPosition position = *SolverPosition::fromMoves(moves);
            const std::optional<BookEntry> entry = OpeningBook::builtIn().find(position);
            QVERIFY2(position.canWinAtOnce() || (entry && solver.score(position, never) == entry->score), moves);
        }
    }

    void theBookAgreesWhereItHasThePosition() {
        REQUIRE_REFERENCE_DATA();
        const QByteArrayList words = wordsOf("L1_R1") + wordsOf("L1_R2") + wordsOf("L1_R3");
        int found = 0;
        for (qsizetype word = 0; word < words.size(); word += 2) {
            const auto entry = OpeningBook::builtIn().find(*SolverPosition::fromMoves(words[word].toStdString()));
            QVERIFY2(!entry || entry->score == words[word + 1].toInt(), words[word]);
            found += entry ? 1 : 0;
        }
        qInfo("%d positions are in the book", found);
        QVERIFY(found > 500);
    }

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
        REQUIRE_REFERENCE_DATA();
        QFETCH(int, quickCount);
        QFETCH(int, longCount);
        const int count = longChecksWanted() ? longCount : quickCount;
        const QByteArrayList words = wordsOf(QTest::currentDataTag());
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
