#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class Connect4CommandsTest : public QObject {
    Q_OBJECT

    static CliRun run(const QString& words, const QByteArray& input = {}) {
        return runCli(("connect4 " + words).split(' '), input);
    }

private slots:
    void resultAnswersTheGoodLines() {
        const CliRun results = run("result", "start\r\n\n  1212121 a remark\n1111111\n12121232\t7\n");
        QCOMPARE(results.out, "start unfinished\n1212121 first\n12121232 second\n");
        QCOMPARE(results.err, "standard input:4: Move 7, \"1\": Column 1 is full.\n");
        QCOMPARE(results.exitCode, 1);
    }

    void resultReadsAFileInAnyVariant() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("games.txt"), "12P1p212p1p2\n");
        const CliRun results = runCli({"connect4", "result", path, "--variant", "popout", "--size", "4X5"});
        QCOMPARE(results.out, "12P1p212p1p2 draw\n");
        QCOMPARE(results.exitCode, 0);
    }

    void eachCommandReadsGamesAsPeopleWriteThem() {
        for (const QString words : {"result", "solve", "review", "move --level random --seed 1"}) {
            const QString plain = run(words, "445566\n").out;
            QVERIFY(plain.startsWith("445566 "));
            QCOMPARE(run(words, "4 4 5 5 6 6\n").out, plain);
            QCOMPARE(run(words + " --from-zero", "[3, 3, 4, 4, 5, 5]\n").out, plain);
            const CliRun zero = run(words, "3301\n");
            QCOMPARE(zero.exitCode, 1);
            VERIFY_CONTAINS(zero.err, "--from-zero");
        }
        QCOMPARE(run("perft 1 --from-zero --from 0,0,0,0,0,0").out, "6\n");
        const CliRun remark = run("result", "4455 667\n");
        QCOMPARE(remark.out, "4455 unfinished\n");
        QCOMPARE(remark.exitCode, 0);
        VERIFY_CONTAINS(remark.err, "Line 1: \"667\" was taken for a remark");
    }

    void perftCounts() {
        QCOMPARE(run("perft 0").out, "1\n");
        QCOMPARE(run("perft 8").out, "5673234\n");
        QCOMPARE(run("perft 2 --variant five").out, "49\n");
        QCOMPARE(run("perft 1 --variant gravity --size 20x4 --from k").out, "22\n");
        const CliRun bad = run("perft 1 --from 48");
        QCOMPARE(bad.exitCode, 1);
        VERIFY_CONTAINS(bad.err, "no column 8");
    }

    void moveRefusesAFinishedGame() {
        const CliRun moves = run("move --level perfect", "1212121\n121212\n");
        QCOMPARE(moves.out, "121212 1\n");
        QCOMPARE(moves.err, "standard input:1: The game is already over.\n");
        QCOMPARE(moves.exitCode, 1);
    }

    void randomMovesAreEven() {
        const QString out = run("move --level random --seed 1 --variant gravity", QByteArray("4\n").repeated(9000)).out;
        for (const QChar move : QString("1234567lr"))
            QVERIFY2(std::abs(out.count(QString(' ') + move) - 1000) < 120, qPrintable(move));
    }

    void aMatchReplaysFromItsSeed() {
        const QString words = "match easy random --games 30 --seed 5 --variant popout";
        const QStringList score = run(words).out.split(' ');
        QCOMPARE(score.size(), 3);
        QCOMPARE(score[0].toInt() + score[1].toInt() + score[2].toInt(), 30);
        QVERIFY(score[0].toInt() > score[1].toInt());
        QCOMPARE(run(words).out, score.join(' '));
    }

    void theStarterOfAMatchAlternates() {
        // On 6x4 the second player wins.
        QCOMPARE(run("match perfect perfect --games 3 --size 6x4").out, "1 2 0\n");
    }

    void wrongUsage_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("forbidden size") << "result --variant five --size 7x6" << "9x6 only";
        QTest::newRow("small size") << "perft 1 --size 3x6" << "from 4x4 to 20x20";
        QTest::newRow("no size") << "result --size big" << "columns by rows";
        QTest::newRow("variant") << "result --variant chess" << "classic, popout, pop10, five, gravity";
        QTest::newRow("depth") << "perft deep" << "DEPTH must be";
        QTest::newRow("no level") << "move" << "--level is required";
        QTest::newRow("level") << "match easy hard --games 1" << "not \"hard\"";
        QTest::newRow("no games") << "match easy easy" << "--games is required";
    }

    void wrongUsage() {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const CliRun refused = run(words);
        QCOMPARE(refused.exitCode, 2);
        QCOMPARE(refused.out, "");
        VERIFY_CONTAINS(refused.err, cause);
    }
};

PARLOR_TEST(Connect4CommandsTest)

} // namespace parlor

#include "Connect4CommandsTest.moc"
