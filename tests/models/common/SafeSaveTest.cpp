#include "models/common/SafeSave.h"

#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class SafeSaveTest : public QObject {
    Q_OBJECT

private slots:
    void replacesTheFile() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("a.txt"), "old");
        QVERIFY(SafeSave::save(path, "new"));
        QCOMPARE(readFile(path), "new");
    }

    void aFullDiskKeepsTheOldFile_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("fails when flushed") << 100;
        QTest::newRow("fails when written") << 1'000'000;
    }

    void aFullDiskKeepsTheOldFile() {
        if (!FullDisk::isAvailable())
            QSKIP("No file-size limit on this system");
        QFETCH(int, size);
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("a.txt"), "the old contents");
        const auto [saved, backedUp] = [&] {
            const FullDisk full(10);
            return std::pair(SafeSave::save(path, QByteArray(size, 'x')), SafeSave::backUp(path));
        }();
        VERIFY_CONTAINS(saved.error(), "a.txt");
        QVERIFY(!backedUp);
        QCOMPARE(readFile(path), "the old contents");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.txt"});
    }

    void nothingChangesWithoutCommit() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("a.txt"), "old");
        QVERIFY(SafeSave(path).write("new"));
        QCOMPARE(readFile(path), "old");
    }

    void noBackupIsOverwritten() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("a.txt"), "first");
        QCOMPARE(*SafeSave::backUp(path), path + ".bak");
        writeFile(path, "second");
        QCOMPARE(*SafeSave::backUp(path), path + ".bak2");
        QCOMPARE(readFile(path + ".bak"), "first");
        QCOMPARE(readFile(path + ".bak2"), "second");
    }
};

PARLOR_TEST(SafeSaveTest)

} // namespace parlor

#include "SafeSaveTest.moc"
