#include "models/records/Records.h"
#include "models/records/RecordsSchema.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

#include <QProcess>

namespace parlor {

class RecordsFileTest : public QObject {
    Q_OBJECT

    static GameRecord oneGame() { return {RecordKind("connect4"), "classic 7x6", {{{"Ada"}, Outcome::Win}}, {}}; }

    static int gamesOf(Records& records, const QString& name) {
        return records.standing({name}, RecordKind("connect4"), "classic 7x6").games;
    }

    static void startWriter(QProcess& writer, const QTemporaryDir& folder, int games) {
        writer.start(QCoreApplication::applicationDirPath() + "/records_writer",
                     {folder.path(), QString::number(games)});
    }

private slots:
    void aKillLosesNoStoredGameAndLeavesNoHalfOne() {
        const QTemporaryDir folder;
        qsizetype confirmed = 0;
        for (int attempt = 0; attempt < 8; ++attempt) {
            QProcess writer;
            startWriter(writer, folder, 1'000'000);
            QVERIFY(writer.waitForReadyRead());
            QTest::qSleep(1 + attempt * 3);
            writer.kill();
            writer.waitForFinished();
            confirmed += writer.readAllStandardOutput().size();

            Records records(folder.path());
            const QSignalSpy trouble(&records, &Records::trouble);
            QVERIFY(gamesOf(records, "Ada") >= confirmed);
            QCOMPARE(gamesOf(records, "Bo"), gamesOf(records, "Ada"));
            QVERIFY(trouble.isEmpty());
        }
    }

    void twoRunningCopiesBothKeepTheirResults() {
        const QTemporaryDir folder;
        std::array<QProcess, 2> writers;
        for (QProcess& writer : writers)
            startWriter(writer, folder, 10);
        for (QProcess& writer : writers) {
            writer.waitForFinished();
            QCOMPARE(writer.readAllStandardOutput().size(), 10);
        }
        Records records(folder.path());
        QCOMPARE(gamesOf(records, "Ada"), 20);
    }

    void aDamagedFileIsSetAside_data() {
        QTest::addColumn<int>("firstDamagedByte");
        QTest::newRow("no database at all") << 0;
        QTest::newRow("its tables") << 4096;
    }

    void aDamagedFileIsSetAside() {
        QFETCH(int, firstDamagedByte);
        const QTemporaryDir folder;
        const QString path = folder.filePath("records.sqlite");
        QVERIFY(Records(folder.path()).add(oneGame()));
        const QByteArray sound = readFile(path);
        const QByteArray damaged = sound.left(firstDamagedByte).leftJustified(sound.size(), 'x');
        writeFile(path, damaged);
        writeFile(path + ".damaged", "an earlier one");

        Records records(folder.path());
        const QSignalSpy trouble(&records, &Records::trouble);
        QVERIFY(records.add(oneGame()));
        QCOMPARE(gamesOf(records, "Ada"), 1);
        QCOMPARE(trouble.size(), 1);
        VERIFY_CONTAINS(trouble.first().first().toString(), "records.sqlite.damaged2");
        QCOMPARE(readFile(path + ".damaged2"), damaged);
        QCOMPARE(readFile(path + ".damaged"), "an earlier one");
    }

    void aNewerFileIsLeftUntouched() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("records.sqlite");
        QVERIFY(Records(folder.path()).add(oneGame()));
        QByteArray newer = readFile(path);
        constexpr int lastByteOfUserVersion = 63;
        newer[lastByteOfUserVersion] = recordsVersion + 1;
        writeFile(path, newer);

        Records records(folder.path());
        const QSignalSpy trouble(&records, &Records::trouble);
        QVERIFY(records.add(oneGame()));
        VERIFY_CONTAINS(trouble.value(0).value(0).toString(), "newer version");
        QCOMPARE(readFile(path), newer);
    }

    void aFullDiskIsReportedAndLosesNothing() {
        if (!FullDisk::isAvailable())
            QSKIP("No file-size limit on this system");
        const QTemporaryDir folder;
        Records records(folder.path());
        QVERIFY(records.add(oneGame()));
        const QSignalSpy trouble(&records, &Records::trouble);
        const bool stored = [&] {
            const FullDisk full(100);
            return records.add(oneGame());
        }();
        QVERIFY(!stored);
        QCOMPARE(trouble.size(), 1);
        QVERIFY(records.add(oneGame()));
        QCOMPARE(gamesOf(records, "Ada"), 3);
    }
};

PARLOR_TEST(RecordsFileTest)

} // namespace parlor

#include "RecordsFileTest.moc"
