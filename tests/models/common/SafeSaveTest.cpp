#include "models/common/SafeSave.h"

#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

#include <cerrno>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#endif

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
        QTest::newRow("a short write") << 100;
        QTest::newRow("a long write") << 1'000'000;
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
        VERIFY_CONTAINS(saved.error(), qt_error_string(EFBIG));
        VERIFY_CONTAINS(backedUp.error(), qt_error_string(EFBIG));
        QCOMPARE(readFile(path), "the old contents");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.txt"});
    }

    void aPipeIsWrittenToAndStaysAPipe() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(path), S_IRWXU), 0);
        QFile reader;
        QVERIFY(
            reader.open(::open(qPrintable(path), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QVERIFY(SafeSave::save(path, "through"));
        QCOMPARE(reader.read(100), "through");
        QVERIFY(SafeSave::isStream(path));
#else
        QSKIP("No named pipes among the files on this system");
#endif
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
