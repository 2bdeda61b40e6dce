#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

#include <QRegularExpression>

namespace parlor {

class PokerTableCommandsTest : public QObject {
    Q_OBJECT

    CliRun poker(const QString& arguments) const {
        return runCli(("poker " + arguments).split(' '), {}, m_folder.path());
    }

    QTemporaryDir m_folder;

private slots:
    void expertWinsAtLeast25FromTheCaller() {
        const CliRun run = poker("match expert caller --hands 400000 --seed 1");
        QVERIFY2(QRegularExpression(R"(^\d+\.\d\d \d+\.\d\d\n$)").match(run.out).hasMatch(), qPrintable(run.out));
        QVERIFY2(run.out.section(' ', 0, 0).toDouble() >= 25, qPrintable(run.out));
        QCOMPARE(run.exitCode, 0);
    }

    void theSharkLearnsInEitherPlace() {
        const CliRun run = poker("match shark easy --hands 4000 --seed 1");
        QVERIFY2(run.out.section(' ', 0, 0).toDouble() >= 30, qPrintable(run.out));
        const CliRun swapped = poker("match easy Shark --hands 4000 --seed 1");
        QVERIFY2(swapped.out.section(' ', 0, 0).toDouble() <= -30, qPrintable(swapped.out));
    }

    void swappingThePlayersChangesOnlyTheSign() {
        QCOMPARE(poker("match easy Medium --hands 20000 --seed 3").out,
                 '-' + poker("match medium easy --hands 20000 --seed 3").out);
    }

    void aTrainedFilePlaysAndCanBeTrainedAgainst() {
        QCOMPARE(poker("train young.strategy --iterations 2000 --seed 1").exitCode, 0);
        QCOMPARE(poker("train counter.strategy --iterations 50000 --against young.strategy --seed 1").exitCode, 0);
        const CliRun run = poker("match counter.strategy young.strategy --hands 20000 --seed 1");
        QVERIFY2(run.out.section(' ', 0, 0).toDouble() > 5, qPrintable(run.out));
    }

    void refusals_data() {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        QTest::newRow("match expert whale --hands 10") << 2 << "caller, easy, medium, expert, shark";
        QTest::newRow("match expert easy") << 2 << "--hands";
        QTest::newRow("match expert easy --hands 0") << 2 << "--hands";
        QTest::newRow("match expert easy --hands 10 --seats 7") << 2 << "--seats";
        QTest::newRow("match expert lost.strategy --hands 10") << 1 << "lost.strategy";
        QTest::newRow("train no/such/folder/new.strategy") << 1 << "Cannot save";
    }

    void refusals() {
        QFETCH(QString, message);
        const CliRun run = poker(QTest::currentDataTag());
        QTEST(run.exitCode, "exitCode");
        VERIFY_CONTAINS(run.err, message);
        QVERIFY(run.out.isEmpty());
    }
};

PARLOR_TEST(PokerTableCommandsTest)

} // namespace parlor

#include "PokerTableCommandsTest.moc"
