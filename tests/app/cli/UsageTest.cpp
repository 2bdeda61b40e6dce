#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

#include <QRegularExpression>

namespace parlor {

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelp() {
        const CliRun overview = runCli({"--help"});
        QCOMPARE(overview.exitCode, 0);
        const QRegularExpression listed("^  (\\w+) (\\w+)", QRegularExpression::MultilineOption);
        int commands = 0;
        for (const QRegularExpressionMatch& match : listed.globalMatch(overview.out)) {
            const CliRun help = runCli({match.captured(1), match.captured(2), "--help"});
            QCOMPARE(help.exitCode, 0);
            QVERIFY2(help.out.startsWith("Usage: parlor-cli " + match.captured().trimmed()), qPrintable(help.out));
            ++commands;
        }
        QVERIFY(commands > 0);
    }

    void wrongUsageExitsWithTwo_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << QStringList() << "The game is missing";
        QTest::newRow("unknown game") << QStringList{"chess"} << "not \"chess\"";
        QTest::newRow("no command") << QStringList{"guess"} << "The command is missing";
        QTest::newRow("unknown command") << QStringList{"guess", "cheat"} << "not \"cheat\"";
        QTest::newRow("unknown option") << QStringList{"guess", "play", "--fast"} << "fast";
        QTest::newRow("extra operand") << QStringList{"guess", "play", "a", "b"} << "\"b\" is one argument too many";
        QTest::newRow("bad seed") << QStringList{"guess", "play", "a", "--seed", "-1"} << "--seed must be";
    }

    void wrongUsageExitsWithTwo() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const CliRun run = runCli(arguments);
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, cause);
    }
};

PARLOR_TEST(UsageTest)

} // namespace parlor

#include "UsageTest.moc"
