#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class GuessCommandsTest : public QObject {
    Q_OBJECT

    QString rangeFile(const QByteArray& range) const { return writeFile(m_folder.filePath("range.txt"), range); }

    QTemporaryDir m_folder;

private slots:
    void analyse() {
        const CliRun run = runCli({"guess", "analyse", rangeFile("1\n10")});
        QCOMPARE(run.out, "range: 1 10\nworst: 4\nmean: 2.900\nguesses 1: 1\nguesses 2: 2\nguesses 3: 4\nguesses 4: "
                          "3\nhardest: 4 7 10\n");
        QCOMPARE(run.exitCode, 0);
    }

    void playAsksForTheFileAndCountsOnlyRealGuesses() {
        const CliRun run = runCli({"guess", "play"}, rangeFile("7 7").toUtf8() + "\nseven\n8\n7\nmaybe\nN\n");
        QCOMPARE(run.out, "Enter the file name containing the range for the secret number: " +
                              QString("Your guess (7 to 7)? ").repeated(3) +
                              "You got it in 1 guesses!\nPlay again? (y/n)? Play again? (y/n)? ");
        QCOMPARE(run.exitCode, 0);
    }

    void aSeedFixesTheSecret() {
        const CliRun run = runCli({"guess", "play", rangeFile("1 1000"), "--seed", "0"}, "1\n1000\n333\n");
        VERIFY_CONTAINS(
            run.out, "Too low.\nYour guess (1 to 1000)? Too high.\nYour guess (1 to 1000)? You got it in 3 guesses!");
    }

    void theComputerGuesses() {
        const CliRun run = runCli({"guess", "computer", rangeFile("1 1000")}, "H\nl\nc\ny\n");
        VERIFY_CONTAINS(run.out,
                        "at most 10 guesses.\nIs it 500? (h = too high, l = too low, c = correct)? Is it 250?");
        VERIFY_CONTAINS(run.out, "I got it in 3 guesses!\nPlay again? (y/n)? Think");
        QCOMPARE(run.exitCode, 0);
    }

    void theComputerPointsOutALie() {
        const CliRun run = runCli({"guess", "computer", rangeFile("1 2"), "--lies", "1"}, "y\nn\nn\nn\n");
        VERIFY_CONTAINS(run.out, "Is it greater than 1? (y/n)? Your number is 1.\nAnswer 1, about 1, was a lie.\n");
    }

    void badInputExitsWithOne() {
        const CliRun fraction = runCli({"guess", "analyse", rangeFile("1\n2.5")});
        QCOMPARE(fraction.exitCode, 1);
        VERIFY_CONTAINS(fraction.err, "range.txt: Line 2");
        QCOMPARE(runCli({"guess", "play", m_folder.filePath("missing.txt")}).exitCode, 1);
        QCOMPARE(runCli({"guess", "computer", rangeFile("0 1000000000"), "--lies", "1"}).exitCode, 1);
        QCOMPARE(runCli({"guess", "computer", rangeFile("1 10"), "--lies", "4"}).exitCode, 2);
    }
};

PARLOR_TEST(GuessCommandsTest)

} // namespace parlor

#include "GuessCommandsTest.moc"
