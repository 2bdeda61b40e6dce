#include "tests/app/cli/RunCli.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

#include <QProcess>

namespace parlor {

class QuestionsCommandsTest : public QObject {
    Q_OBJECT

    static constexpr const char* twoAnswers = "Q:\nIs it an animal?\nA:\nbird\nA:\nbicycle\n";

    QString treePath() const { return m_folder->filePath("questions.txt"); }
    CliRun run(const QString& words, const QByteArray& input = {}) const {
        return runCli(QStringList{"questions"} + words.split(' '), input, m_folder->path());
    }

    /// Starts a game on the tree, and sends `input`.
    void startGame(QProcess& game, const QByteArray& input) const {
        game.start(cliPath(), {"questions", "play", treePath()});
        game.write(input);
    }

    static bool waitForPrompt(QProcess& game, const QByteArray& prompt) {
        QByteArray seen;
        while (!seen.endsWith(prompt) && game.waitForReadyRead())
            seen += game.readAll();
        return seen.endsWith(prompt);
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
        m_folder.emplace();
        writeFile(treePath(), twoAnswers);
    }

    void aLostRoundIsLearnedAndSaved() {
        const CliRun game = run("play", "y\nn\nNO\ncar\nDoes it get stuck in traffic?\nYes\nn\n");
        QCOMPARE(game.out, "Welcome to the Parlor question program.\n\n"
                           "Do you want to read in the previous tree? (y/n)? \n"
                           "Please think of an object for me to guess.\n"
                           "Is it an animal? (y/n)? Would your object happen to be bicycle? (y/n)? "
                           "What is the name of your object? Please give me a yes/no question that\n"
                           "distinguishes between your object\nand mine--> "
                           "And what is the answer for your object? (y/n)? \n"
                           "Do you want to go again? (y/n)? ");
        QCOMPARE(game.exitCode, 0);
        QCOMPARE(readFile(treePath()),
                 "Q:\nIs it an animal?\nA:\nbird\nQ:\nDoes it get stuck in traffic?\nA:\ncar\nA:\nbicycle\n");
    }

    void theEndOfInputKeepsWhatWasLearned() {
        const CliRun game = run("play new.txt", "maybe\nn\n\ndog\nDoes it bark?\ny\ny\ny\ny\ny\nn\nn\ncat");
        QCOMPARE(game.exitCode, 0);
        QVERIFY(!game.out.contains("previous tree"));
        VERIFY_CONTAINS(game.out, "Great, I got it right!\n");
        QCOMPARE(readFile(m_folder->filePath("new.txt")), "Q:\nDoes it bark?\nA:\ndog\nA:\ncomputer\n");
    }

    void aTreeThatIsNotReadIsBackedUp() {
        QCOMPARE(run("play", "n\nn\ndog\nDoes it bark?\ny\ny\ny\nn\nfox\nIs it red?\ny\n").exitCode, 0);
        QCOMPARE(readFile(treePath() + ".bak"), twoAnswers);
        QVERIFY(!QFile::exists(treePath() + ".bak2"));
        QVERIFY(readFile(treePath()).contains("fox"));
    }

    void readOnlySavesNothing() {
        VERIFY_CONTAINS(run("play --read-only", "y\nn\nn\ncar\nFast?\ny\ny\nn\n").out, "Fast? (y/n)? ");
        QCOMPARE(readFile(treePath()), twoAnswers);
    }

    void aForgivingRoundSaysWhereItDisagrees() {
        writeFile(treePath(), "Q:Alive?\nQ:Flies?\nA:bird\nA:dog\nQ:Round?\nA:ball\nA:box");
        VERIFY_CONTAINS(run("play --forgiving --read-only", "y\nn\nn\nn\ny\ny\ny\n").out,
                        "Great, I got it right!\nTo \"");
        const CliRun known = run("play --forgiving --turns 3", "y\nwhat\nPN\ny\nn\nA Bird\nn\n");
        VERIFY_CONTAINS(known.out, "Alive? (y/n/py/pn/?)? Alive? (y/n/py/pn/?)? Round? ");
        VERIFY_CONTAINS(known.out, "I know bird already.\nTo \"Alive?\" you said probably not; I have yes.\n");
    }

    void wrongUsageExitsWithTwo() {
        for (const char* words : {"play --turns 5", "play --forgiving --turns 0", "check", "convert a --to pdf"})
            QCOMPARE(run(words).exitCode, 2);
    }

    void aBrokenFileIsNamedAndLeftAlone() {
        writeFile(treePath(), "Q:x\nA:y\nz");
        for (const char* words : {"play", "check questions.txt", "convert questions.txt"}) {
            const CliRun refused = run(words, "y\nn\ndog\nBarks?\ny\n");
            QCOMPARE(refused.exitCode, 1);
            QCOMPARE(refused.err, "questions.txt: Line 3: \"z\" has no Q: or A: tag.\n");
        }
        QCOMPARE(readFile(treePath()), "Q:x\nA:y\nz");
    }

    void checkCountsAndLists() {
        QCOMPARE(run("check questions.txt").out, "answers: 2\nquestions: 1\ndepth: 1\n");
        writeFile(treePath(), "Q:Big?\nA:dog\nQ:big\nA:cat\nA:Dog");
        QCOMPARE(run("check questions.txt").out, "answers: 3\nquestions: 2\ndepth: 2\n"
                                                 "repeated answer: dog (nodes 2, 5)\n"
                                                 "repeated question: big (node 3, below node 1)\n");
    }

    void convertPrintsTheWrittenForm() {
        writeFile(treePath(), "Mine\n#Q Is it an animal?\n#A Is it a bird?\n#A Is it a bicycle?");
        const CliRun converted = run("convert questions.txt");
        QCOMPARE(converted.out, twoAnswers);
        VERIFY_CONTAINS(converted.err, "skipped as a title");
        QCOMPARE(run("convert questions.txt --to outline").out,
                 "Q: Is it an animal?\n  yes: A: bird\n  no: A: bicycle\n");
        QCOMPARE(run("convert questions.txt --to key").out,
                 "1a. Is it an animal? Yes: bird\n1b. Is it an animal? No: bicycle\n");
    }

    void convertSwapsAndWritesJson() {
        writeFile(treePath(), "Is it an animal?\n  bicycle\n  bird\n");
        const CliRun swapped = run("convert questions.txt --swap --to json");
        VERIFY_CONTAINS(swapped.err, "--swap");
        writeFile(treePath(), swapped.out.toUtf8());
        const CliRun back = run("convert questions.txt");
        QCOMPARE(back.out, twoAnswers);
        QCOMPARE(back.err, "");
    }

    void aGameOnAnotherFormIsSavedBesideIt() {
        const QString outline = writeFile(m_folder->filePath("zoo.md"), "Big?\n- cow\n- ant\n");
        VERIFY_CONTAINS(run("play zoo.md", "y\ny\nn\nbus\nRed?\ny\nn\n").err, "saved as zoo.txt");
        QCOMPARE(readFile(outline), "Big?\n- cow\n- ant\n");
        QCOMPARE(readFile(m_folder->filePath("zoo.txt")), "Q:\nBig?\nQ:\nRed?\nA:\nbus\nA:\ncow\nA:\nant\n");
    }

    void repairPrintsTheTreeAndNamesEachChange() {
        writeFile(treePath(), "Q:Is it an animal?\nQ:bird\nA:bicycle");
        const CliRun repaired = run("repair questions.txt");
        QCOMPARE(repaired.out, twoAnswers);
        QCOMPARE(repaired.err, "questions.txt: Line 2: the question \"bird\" becomes an answer.\n");
        QCOMPARE(repaired.exitCode, 0);
        QCOMPARE(run("repair missing.txt").exitCode, 1);
    }

    void aFullDiskExitsWithOne() {
        if (!FullDisk::isAvailable())
            QSKIP("No file-size limit on this system");
        const CliRun game = [this] {
            const FullDisk full(20);
            return run("play", "y\nn\nn\ncar\nFast?\ny\nn\n");
        }();
        QCOMPARE(game.exitCode, 1);
        VERIFY_CONTAINS(game.err, "Cannot save questions.txt");
        QCOMPARE(readFile(treePath()), twoAnswers);
    }

    void anOutsideChangeLosesNeitherTree() {
        QProcess game;
        startGame(game, "y\nn\nn\ncar\nFast?\n");
        QVERIFY(waitForPrompt(game, "answer for your object? (y/n)? "));
        writeFile(treePath(), "A:\nother\n");
        game.write("y\n");
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitCode(), 1);
        QCOMPARE(readFile(treePath()), "A:\nother\n");
        QVERIFY(readFile(treePath() + ".new").contains("Fast?"));
    }

    void aKillLeavesTheOldOrTheNewTree() {
        const QByteArray rest = QByteArray("Q:\nMore?\nA:\nthing\n").repeated(100'000) + "A:\nlast\n";
        const QByteArray before = "Q:\nFirst?\nA:\nbird\n" + rest;
        const QByteArray after = "Q:\nFirst?\nQ:\nFast?\nA:\ncar\nA:\nbird\n" + rest;
        for (int attempt = 0; attempt < 6; ++attempt) {
            writeFile(treePath(), before);
            QFile::remove(treePath() + ".lock");
            // The kill comes as the save begins, or as soon as the file itself changes.
            const auto isTime = [&] {
                return attempt % 2 == 1 ? QFile::exists(treePath() + ".lock")
                                        : QFileInfo(treePath()).size() != before.size();
            };
            QProcess game;
            startGame(game, "y\ny\nn\ncar\nFast?\ny\n");
            game.closeWriteChannel();
            while (!game.waitForFinished(0) && !isTime()) {
            }
            game.kill();
            game.waitForFinished();
            const QByteArray kept = readFile(treePath());
            QVERIFY(kept == before || kept == after);
        }
        QCOMPARE(run("play", "y\nn\ny\nn\nbus\nBig?\ny\n").exitCode, 0);
    }
};

PARLOR_TEST(QuestionsCommandsTest)

} // namespace parlor

#include "QuestionsCommandsTest.moc"
