#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class PokerEquityCommandTest : public QObject {
    Q_OBJECT

    static CliRun equity(const QString& arguments) { return runCli(("poker equity " + arguments).split(' ')); }

private slots:
    void printsExactShares() {
        const CliRun run = equity("AhKh QsQd --board 2h7hQc3s");
        QCOMPARE(run.out, "player,equity,win,tie\n"
                          "1,0.159090909091,0.159090909091,0.000000000000\n"
                          "2,0.840909090909,0.840909090909,0.000000000000\n");
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(equity("AA KK --dead AsKd --threads 2").out, "1,0.88360947");
    }

    void aSeedRepeatsASimulation() {
        const CliRun run = equity("AK QQ random --trials 30000 --seed 4 --threads 1");
        QVERIFY2(run.out.startsWith("player,equity,win,tie,margin\n1,0.3"), qPrintable(run.out));
        QCOMPARE(equity("AK QQ random --trials 30000 --seed 4 --threads 2").out, run.out);
        QVERIFY(equity("AK QQ random --trials 30000 --seed 5").out != run.out);
    }

    void refusals_data() {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        QTest::newRow("AA") << 2 << "RANGE";
        QTest::newRow("AA KK QQ JJ TT 99 88") << 2 << "2 to 6";
        QTest::newRow("AA KK --trials 0") << 2 << "--trials";
        QTest::newRow("AA 22-55,AX,KK") << 1 << "Player 2: \"AX\"";
        QTest::newRow("AhKh AhQd") << 1 << "twice";
        QTest::newRow("AA KK --board 2c3c") << 1 << "3, 4 or 5";
        QTest::newRow("AA KK --dead 2x") << 1 << "--dead: \"2x\"";
        QTest::newRow("AA AA AA --trials 10") << 1 << "no way to deal";
        QTest::newRow("random random random random") << 1 << "--trials";
    }

    void refusals() {
        QFETCH(QString, message);
        const CliRun run = equity(QTest::currentDataTag());
        QTEST(run.exitCode, "exitCode");
        VERIFY_CONTAINS(run.err, message);
        QVERIFY(run.out.isEmpty());
    }
};

PARLOR_TEST(PokerEquityCommandTest)

} // namespace parlor

#include "PokerEquityCommandTest.moc"
