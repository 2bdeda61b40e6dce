#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class WorldCommandTest : public QObject {
    Q_OBJECT

    /// Two turns, which end in the question for the name.
    static CliRun lose(const QByteArray& then, const QStringList& options = {}) {
        return runCli(QStringList{"questions", "world", "--turns", "2"} + options, "n\nn\n" + then);
    }

private slots:
    void theTableHasARowForEachThing() {
        const CliRun run = runCli({"questions", "world", "--table"});
        const QStringList lines = run.out.trimmed().split(u'\n');
        QVERIFY(lines.first().startsWith("thing,aliases,kind,tier,Is it alive?,"));
        QVERIFY(lines.size() > 2500);
        VERIFY_CONTAINS(run.out.mid(run.out.indexOf("\nsofa,"), 60), "couch;");
        QVERIFY(runCli({"questions", "world", "--table", "--language", "zh_CN"}).out.contains("\n大象,"));
        QCOMPARE(runCli({"questions", "world", "--language", "it"}).exitCode, 2);
    }

    void itBeginsWithAQuestionAndLearnsUnlessReadOnly() {
        const CliRun first = runCli({"questions", "world"});
        QVERIFY2(first.out.endsWith("? (y/n/py/pn/?)? ") || first.out.endsWith("? (y/n/py/pn/?)? \n"),
                 qPrintable(first.out));
        QCOMPARE(first.out.trimmed().count(u'\n'), 0);

        const QByteArray lesson = "\n" + QByteArray(61, 'x') + "\nzorilla\ny\ny\ny\ny\ny\n";
        const CliRun readOnly = lose(lesson, {"--read-only"});
        QCOMPARE(readOnly.out.count("What is the name of your object? "), 3);
        VERIFY_CONTAINS(readOnly.err, "at most 60");
        VERIFY_CONTAINS(lose(lesson).out, "Thank you! Now I know zorilla.");
        VERIFY_CONTAINS(lose("Zorilla\nn\n").out, "I know zorilla already.");
    }
};

PARLOR_TEST(WorldCommandTest)

} // namespace parlor

#include "WorldCommandTest.moc"
