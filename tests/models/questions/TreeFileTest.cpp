#include "models/questions/files/TreeFile.h"

#include "tests/models/questions/SampleTrees.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class TreeFileTest : public QObject {
    Q_OBJECT

private slots:
    void theWrittenFormNeedsNoBackup() {
        const QTemporaryDir folder;
        TreeFile file(writeFile(folder.filePath("t.txt"), smallTreeFile()));
        QVERIFY(file.read());
        QVERIFY(file.save(QuestionTree()).isSaved());
        QCOMPARE(readFile(file.path()), "A:\ncomputer\n");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"t.txt"});
    }

    void anotherFormIsBackedUpOnce() {
        const QTemporaryDir folder;
        TreeFile file(writeFile(folder.filePath("t.txt"), "Title\nA:dog"));
        VERIFY_CONTAINS(file.read()->notice, "t.txt: Line 1 was skipped");
        VERIFY_CONTAINS(file.save(QuestionTree("cat")).message, "t.txt.bak");
        QCOMPARE(file.save(QuestionTree("cow")).message, "");
        QCOMPARE(readFile(file.path() + ".bak"), "Title\nA:dog");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), (QStringList{"t.txt", "t.txt.bak"}));
    }

    void anOutsideChangeIsNeverLost() {
        const QTemporaryDir folder;
        TreeFile first(writeFile(folder.filePath("t.txt"), "A:\ndog\n"));
        TreeFile second(first.path());
        QVERIFY(first.read() && second.read());
        // The same size within the same moment, which a look at the file's date would miss.
        QVERIFY(second.save(QuestionTree("cat")).isSaved());
        QCOMPARE(first.save(QuestionTree("cow")).kind, SaveOutcome::Kind::ChangedOutside);
        QCOMPARE(TreeFile(first.path()).save(QuestionTree()).kind, SaveOutcome::Kind::ChangedOutside);
        QCOMPARE(readFile(first.path()), "A:\ncat\n");
        QVERIFY(first.save(QuestionTree("cow"), TreeFile::Unseen::BackUp).isSaved());
        QCOMPARE(readFile(first.path() + ".bak"), "A:\ncat\n");
    }

    void aFullDiskKeepsTheOldTree() {
        if (!FullDisk::isAvailable())
            QSKIP("No file-size limit on this system");
        const QTemporaryDir folder;
        TreeFile file(writeFile(folder.filePath("t.txt"), smallTreeFile()));
        QVERIFY(file.read());
        for (const int room : {0, 1000}) {
            const SaveOutcome outcome = [&] {
                const FullDisk full(room);
                return file.save(chainTree(100));
            }();
            QCOMPARE(outcome.kind, SaveOutcome::Kind::Failed);
            QCOMPARE(readFile(file.path()), smallTreeFile());
        }
        QVERIFY(file.save(chainTree(100)).isSaved());
    }

    void aReadOnlyFolderKeepsTheOldTree() {
        const QTemporaryDir folder;
        TreeFile file(writeFile(folder.filePath("t.txt"), smallTreeFile()));
        QVERIFY(file.read());
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner);
        const bool isStillWritable = QFile(folder.filePath("probe")).open(QIODevice::WriteOnly);
        const SaveOutcome outcome = file.save(QuestionTree());
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (isStillWritable)
            QSKIP("This user may write anywhere");
        VERIFY_CONTAINS(outcome.message, "Cannot save");
        QCOMPARE(readFile(file.path()), smallTreeFile());
    }

    void anEmptyLockLeftByAKillDoesNotStopTheSave() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("t.txt.lock"), "");
        QVERIFY(TreeFile(folder.filePath("t.txt")).save(QuestionTree()).isSaved());
    }

    void aHugeFileIsRefusedAtOnce() {
        const QTemporaryDir folder;
        QFile huge(writeFile(folder.filePath("t.txt"), "A:x"));
        QVERIFY(huge.resize(TreeFormat::maxBytes + 1));
        VERIFY_CONTAINS(TreeFile(huge.fileName()).read().error(), "larger than 256 MiB");
    }
};

PARLOR_TEST(TreeFileTest)

} // namespace parlor

#include "TreeFileTest.moc"
