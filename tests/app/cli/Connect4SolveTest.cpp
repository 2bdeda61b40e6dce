#include "tests/app/cli/RunCli.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

#include <QProcess>

namespace parlor {

class Connect4SolveTest : public QObject {
    Q_OBJECT

    /// Runs in the test's own folder.
    CliRun run(const QString& words, const QByteArray& input = {}) const {
        return runCli(("connect4 " + words).split(' '), input, m_folder.path());
    }

    /// A book that starts late in a game takes a moment.
    CliRun growLateBook(const QString& name, int fullPlies) const {
        return run(QString("book %1 --from 4444435555322326 --full %2 --deepest 0").arg(name).arg(fullPlies));
    }

    QTemporaryDir m_folder;

private slots:
    void solvesEachLine() {
        const CliRun scores = run("solve", "start\r\n\n  226744515337 99 a remark\n121212\t1\n");
        QCOMPARE(scores.out, "start 1\n226744515337 7\n121212 18\n");
        QCOMPARE(scores.exitCode, 0);
    }

    void answersTheLinesAroundBadOnes() {
        const CliRun scores = run("solve --size 4x4", "11111\n1212121\n121212\n5\n1212212134344343\nSTART\n");
        QCOMPARE(scores.out, "121212 5\nSTART 0\n");
        VERIFY_CONTAINS(scores.err, "input:1: Move 5");
        VERIFY_CONTAINS(scores.err, "input:2: The game is already over.");
        VERIFY_CONTAINS(scores.err, "input:4: Move 1");
        VERIFY_CONTAINS(scores.err, "input:5: The game is already over.");
        QCOMPARE(scores.exitCode, 1);
    }

    void scoresEachColumn() {
        QCOMPARE(run("solve --columns", "start").out, "start -2 -1 0 1 0 -1 -2\n");
        QCOMPARE(run("solve --columns", "21113141657234567765432765432234567765432").out,
                 "21113141657234567765432765432234567765432 1 x x x x x x\n");
    }

    void readsAFileWithAnyOptions() {
        writeFile(m_folder.filePath("games.txt"), "226744515337\n");
        QCOMPARE(run("solve games.txt --no-book --threads 3 --table-mb 1").out, "226744515337 7\n");
        QCOMPARE(run("solve --size 12x4", "ABaBAb").out, "ABaBAb 21\n");
    }

    void solvesPopOut() {
        const CliRun ends = run("solve --variant popout", "5562\n43417P34 a remark\n1212121\np1\n3346p342\n");
        QCOMPARE(ends.out, "5562 win 3\n43417P34 loss 10\n3346p342 win 11\n");
        VERIFY_CONTAINS(ends.err, "input:3: The game is already over.");
        VERIFY_CONTAINS(ends.err, "input:4: Move 1");
        QCOMPARE(ends.exitCode, 1);
        QCOMPARE(run("solve --variant popout --plies 10", "43417p34\n3346p342\n").out,
                 "43417p34 loss 10\n3346p342 unknown\n");
        QCOMPARE(run("solve --variant popout --size 12x4 --table-mb 3", "ABaBAb").out, "ABaBAb win 1\n");
        QCOMPARE(run("solve --variant classic", "start").out, "start 1\n");
    }

    void playsTheRungs() {
        QCOMPARE(run("move --level rung1", "121212").out, "121212 1\n");
        QCOMPARE(run("match rung10 rung1 --games 1 --variant popout --seed 1").out, "1 0 0\n");
        QCOMPARE(run("move --level rung11", "start").exitCode, 2);
    }

    void wrongUsageExitsWithTwo() {
        for (const char* words :
             {"solve --size 10x6", "solve --size 3x4", "solve --variant gravity", "solve --plies 9",
              "solve --variant popout --plies 0", "solve --variant popout --plies 121",
              "solve --variant popout --columns", "solve --variant popout --size 10x6", "solve --threads 0",
              "solve --table-mb 0", "solve --table-mb 1e9", "book", "book b --from 8"}) {
            const CliRun refused = run(words, "start\n");
            QVERIFY2(refused.exitCode == 2 && refused.out.isEmpty(), words);
        }
    }

    void aBookGrowsAndIsVerified() {
        QCOMPARE(growLateBook("late.book", 0).out, "Positions: 1\n");
        QCOMPARE(growLateBook("late.book", 1).out, "Positions: 8\n");
        QCOMPARE(run("book late.book --verify 5 --seed 1").out, "5 of 5 confirmed\n");
        QCOMPARE(run("book late.book --verify 100").out, "8 of 8 confirmed\n");
    }

    void anotherFileIsNeverOverwritten() {
        const QString path = writeFile(m_folder.filePath("notes.txt"), "my notes\n");
        const CliRun refused = growLateBook("notes.txt", 0);
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.err, "notes.txt is not an opening book");
        QCOMPARE(readFile(path), "my notes\n");
    }

    void aFullDiskKeepsTheOldBook() {
        if (!FullDisk::isAvailable())
            QSKIP("no limit on file sizes here");
        growLateBook("kept.book", 0);
        const QByteArray before = readFile(m_folder.filePath("kept.book"));
        const FullDisk disk(before.size());
        QCOMPARE(growLateBook("kept.book", 1).exitCode, 1);
        QCOMPARE(readFile(m_folder.filePath("kept.book")), before);
    }

    void aSignalStopsTheBookInGoodOrder() {
#ifdef Q_OS_WIN
        QSKIP("a console program cannot be sent a signal here");
#else
        const QString path = m_folder.filePath("stopped.book");
        QProcess process;
        process.start(cliPath(), {"connect4", "book", path, "--threads", "1"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 30'000);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        VERIFY_CONTAINS(process.readAllStandardError(), "Stopped.");
        QCOMPARE(growLateBook("stopped.book", 0).exitCode, 0);
#endif
    }
};

PARLOR_TEST(Connect4SolveTest)

} // namespace parlor

#include "Connect4SolveTest.moc"
