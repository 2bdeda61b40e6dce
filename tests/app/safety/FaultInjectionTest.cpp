#include "app/Profile.h"
#include "models/questions/files/TreeFormat.h"
#include "models/questions/history/OwnTree.h"
#include "tests/app/safety/FaultyWrites.h"
#include "tests/support/TestSupport.h"

#include <QProcess>

namespace parlor {

/// Runs FaultScript over the first release's data folder, so that its migration is spoiled too.
class FaultInjectionTest : public QObject {
    Q_OBJECT

    static constexpr int scriptSteps = 7;

    struct Run {
        qsizetype stepsDone = -1;
        QString data;
    };

    /// All that the next start finds, with any trouble that it meets.
    static QString dataOf(const QDir& folder) {
        QString data;
        Profile profile(folder, 1);
        connect(&profile.records(), &Records::trouble, [&data](const QString& message) { data += message; });
        profile.open();
        RecordsDatabase& database = profile.records().database();
        database.read([&] {
            for (const char* query : {"PRAGMA integrity_check", "SELECT game, variant, detail FROM games",
                                      "SELECT * FROM results", "SELECT * FROM standings", "SELECT * FROM replies",
                                      "SELECT name, json FROM state", "SELECT name, replies FROM world_lessons"}) {
                for (const QVariantList& row : database.run(query))
                    data += QVariant(row).toStringList().join(u' ') + u'\n';
            }
        });
        data += profile.settings().below({}).keys().join(u' ') + profile.person().name;
        for (const TreeVersion& version : OwnTree(folder).versions())
            data += TreeFormat::read(readFile(version.path)).error();
        return data + readFile(folder.filePath("questions.txt"));
    }

    static Run runScript(int steps, WriteFault fault, int write) {
        const QTemporaryDir folder;
        for (const QFileInfo& file : QDir(PARLOR_RELEASED_DIR "/0.1.0/data").entryInfoList(QDir::Files))
            writeFile(folder.filePath(file.fileName()), readFile(file.filePath()));
        QProcess script;
        script.start(
            QCoreApplication::applicationDirPath() + "/fault_script",
            {folder.path(), QString::number(steps), QString::number(static_cast<int>(fault)), QString::number(write)});
        if (!script.waitForFinished() || script.exitStatus() != QProcess::NormalExit)
            return {};
        return {script.readAllStandardOutput().size(), dataOf(QDir(folder.path()))};
    }

    QStringList m_afterSteps;

private slots:
    void initTestCase() {
        for (int steps = 0; steps <= scriptSteps; ++steps)
            m_afterSteps.append(runScript(steps, WriteFault::Failure, 0).data);
        // Only the start, which migrates, leaves all as it was.
        QCOMPARE(m_afterSteps[0], m_afterSteps[1]);
        QCOMPARE(QSet(m_afterSteps.begin(), m_afterSteps.end()).size(), scriptSteps);
    }

    void theNextStartFindsTheOldOrTheNewData_data() {
        QTest::addColumn<int>("fault");
        QTest::newRow("one write fails") << static_cast<int>(WriteFault::Failure);
        QTest::newRow("the disk stays full") << static_cast<int>(WriteFault::FullDisk);
        QTest::newRow("the program is killed") << static_cast<int>(WriteFault::Kill);
    }
    void theNextStartFindsTheOldOrTheNewData() {
        QFETCH(int, fault);
        QSet<qsizetype> spoiledSteps;
        int write = 0;
        while (!spoiledSteps.contains(scriptSteps)) {
            const auto [done, data] = runScript(scriptSteps, static_cast<WriteFault>(fault), ++write);
            QVERIFY2(done >= 0 && m_afterSteps.mid(done, 2).contains(data),
                     qPrintable(QStringLiteral("write %1, in step %2").arg(write).arg(done)));
            spoiledSteps.insert(done);
        }
        QCOMPARE(spoiledSteps.size(), scriptSteps + 1);
        qInfo() << write - 1 << "writes were spoiled in turn";
    }
};

PARLOR_TEST(FaultInjectionTest)

} // namespace parlor

#include "FaultInjectionTest.moc"
