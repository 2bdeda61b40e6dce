#include "models/records/StoredState.h"
#include "tests/support/TestSupport.h"

namespace parlor {

/// The records under another program's hands, and after years of play.
class SharedRecordsTest : public QObject {
    Q_OBJECT

    static constexpr RecordKind kind{"table"};

    static GameRecord hand() { return {kind, "limit", {{{"Ada"}, Outcome::Win}}, {}}; }

    static int handsIn(const QTemporaryDir& folder) {
        return Records(folder.path()).standing({"Ada"}, kind, "limit").games;
    }

    static qint64 bytesReadSoFar() {
        return readFile("/proc/self/io").split('\n').first().split(' ').last().toLongLong();
    }

    /// What a start and one game's end read, after so many games.
    static qint64 bytesReadAfter(int games) {
        const QTemporaryDir folder;
        {
            Records records(folder.path());
            records.add(hand());
            RecordsDatabase& database = records.database();
            std::ignore = database.write([&] {
                database.run("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                             " INSERT INTO games SELECT i, 'table', 'limit', '', 0, i, i FROM n",
                             {games});
                database.run("INSERT INTO results SELECT id, 0, 1, 1, 0, 1 FROM games WHERE id > 1");
            });
        }
        const qint64 before = bytesReadSoFar();
        Records records(folder.path());
        records.add(hand());
        const bool isWhole = records.standing({"Ada"}, kind, "limit").games == games + 1 &&
                             records.standings(kind).size() == 1 && records.games(kind, 20).size() == 20 &&
                             records.players().size() == 1;
        return isWhole ? bytesReadSoFar() - before : -1;
    }

private slots:
    void aGameThatEndsWhileTheFileIsLockedIsStoredLater() {
        const QTemporaryDir folder;
        Records records(folder.path());
        Records other(folder.path());
        QVERIFY(records.players().isEmpty());
        const QSignalSpy trouble(&records, &Records::trouble);
        QVERIFY(other.database().write([&] { records.add(hand()); }));
        QCOMPARE(trouble.size(), 1);
        QCOMPARE(handsIn(folder), 0);
        QTRY_COMPARE(handsIn(folder), 1);
    }

    void aFileThatWasReplacedIsNotTakenForDamaged() {
        const QTemporaryDir folder;
        const QTemporaryDir backup;
        Records records(folder.path());
        records.add(hand());
        for (int count = 0; count < 3; ++count)
            Records(backup.path()).add(hand());
        QVERIFY(QFile::remove(folder.filePath("records.sqlite")));
        QVERIFY(QFile::copy(backup.filePath("records.sqlite"), folder.filePath("records.sqlite")));
        QVERIFY(records.add(hand()));
        QCOMPARE(handsIn(folder), 4);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"records.sqlite"});
    }

    void aHandThatTwoCopiesRestoreCountsOnce() {
        const QTemporaryDir folder;
        {
            Records records(folder.path());
            StoredJson(records, "table").save({{"hand", 8}}, Progress::UnderWay);
        }
        Records first(folder.path());
        Records second(folder.path());
        StoredJson inFirst(first, "table");
        StoredJson inSecond(second, "table");
        QCOMPARE(inFirst.load(), inSecond.load());
        for (StoredJson* state : {&inFirst, &inSecond})
            state->record(hand(), "8");
        QCOMPARE(handsIn(folder), 1);
        for (StoredJson* state : {&inFirst, &inSecond}) {
            state->save({{"hand", 9}}, Progress::UnderWay);
            state->record(hand(), "9");
        }
        QCOMPARE(handsIn(folder), 3);
    }

    void aLongHistoryIsNotReadThrough() {
        if (!QFile::exists("/proc/self/io"))
            QSKIP("This system does not count the bytes that a program reads");
        const qint64 few = bytesReadAfter(50);
        const qint64 many = bytesReadAfter(50'000);
        QVERIFY2(few > 0 && many > 0 && many < 2 * few, qPrintable(QStringLiteral("%1 and %2").arg(few).arg(many)));
    }
};

PARLOR_TEST(SharedRecordsTest)

} // namespace parlor

#include "SharedRecordsTest.moc"
