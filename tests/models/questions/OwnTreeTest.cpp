#include "models/questions/history/OwnTree.h"

#include "models/questions/history/TreeVersionsModel.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class OwnTreeTest : public QObject {
    Q_OBJECT

    static QDateTime start() { return QDateTime::fromString("2030-01-01T00:00:00Z", Qt::ISODate); }

    /// Adds a version as a save would, with its time for a path.
    static void add(QList<TreeVersion>& kept, TreeVersion version, const VersionLimits& limits = {}) {
        version.path = version.fileName();
        kept.prepend(version);
        for (const TreeVersion& dropped : versionsToDrop(kept, version.time, limits))
            kept.removeIf([&dropped](const TreeVersion& other) { return other.path == dropped.path; });
    }

    static void save(const OwnTree& own, TreeFile& file, const QuestionTree& tree) {
        QVERIFY(own.save(file, tree, TreeFile::Unseen::Refuse).isSaved());
    }

private slots:
    void aNameSaysAll() {
        const TreeVersion version{{}, start().addMSecs(3'723'004), 650, true};
        QCOMPARE(version.fileName(), "2030-01-01T010203.004Z-650-answers-before-loss.txt");
        QCOMPARE(TreeVersion::of(QFileInfo(version.fileName())).value_or(TreeVersion()).fileName(), version.fileName());
        QVERIFY(!TreeVersion::of(QFileInfo("notes.txt")));
    }

    void versionsThinWithAge() {
        QList<TreeVersion> kept;
        QDateTime now = start();
        for (int day = 0; day < 120; ++day)
            add(kept, {{}, now = now.addDays(1), 1, day == 3});
        for (int quarter = 0; quarter < 96; ++quarter)
            add(kept, {{}, now = now.addSecs(900), 1, false});
        const auto countBetween = [&](int fromDay, int toDay) {
            return std::ranges::count_if(kept, [&](const TreeVersion& version) {
                return version.time > now.addDays(-fromDay) && version.time <= now.addDays(-toDay);
            });
        };
        // The newest 20 reach into six hours, and 19 more hours make up the day.
        QCOMPARE(countBetween(1, 0), 20 + 19);
        QCOMPARE(countBetween(30, 2), 28);
        // The last of January to April, and the one before the loss.
        QCOMPARE(countBetween(1000, 30), 5);
        QVERIFY(kept.last().precedesLoss);
    }

    void theSizeIsHeldButForTheTwoThatMatterMost() {
        QList<TreeVersion> kept;
        const VersionLimits limits{.bytes = 100};
        for (int second = 0; second < 50; ++second)
            add(kept, {{}, start().addSecs(second), 1, second == 7, 30}, limits);
        QCOMPARE(kept.size(), 3);
        QCOMPARE(kept.last().time, start().addSecs(7));
        add(kept, {{}, start().addSecs(50), 1, false, 500}, limits);
        QCOMPARE(kept.size(), 2);
    }

    void theVersionBeforeALossOutlastsManyEdits() {
        const QTemporaryDir folder;
        const OwnTree own(folder.path());
        TreeFile file(writeFile(own.path(), smallTreeFile()));
        QVERIFY(file.read());
        for (int edit = 0; edit < 30; ++edit)
            save(own, file, QuestionTree(QString::number(edit)));
        QVERIFY(own.versions().size() <= 22);
        QCOMPARE(readFile(own.versions().constFirst().path), "A:\n29\n");
        QCOMPARE(readFile(own.versions().constLast().path), smallTreeFile());
    }

    void aLossIsNotSavedWhileTheOldTreeCannotBeKept() {
        if (!FullDisk::isAvailable())
            QSKIP("No file-size limit on this system");
        const QTemporaryDir folder;
        const OwnTree own(folder.path());
        const QByteArray large = TreeFormat::write(chainTree(200));
        TreeFile file(writeFile(own.path(), large));
        QVERIFY(file.read());
        const SaveOutcome outcome = [&] {
            const FullDisk full(1000);
            return own.save(file, QuestionTree(), TreeFile::Unseen::Refuse);
        }();
        QCOMPARE(outcome.kind, SaveOutcome::Kind::Failed);
        QCOMPARE(readFile(own.path()), large);
    }

    void aDamagedVersionIsNotOffered() {
        const QTemporaryDir folder;
        const OwnTree own(folder.path());
        TreeFile file(own.path());
        save(own, file, chainTree(1));
        save(own, file, chainTree(2));
        writeFile(own.versions().constFirst().path, "Q:cut");
        writeFile(own.path(), "Q:cut");
        JobControl control;
        QCOMPARE(own.open(control)->rescue.value_or(TreeVersion()).answers, 2);

        TreeVersionsModel model(own.versions(), chainTree(2));
        const QAbstractItemModelTester tester(&model);
        QString said;
        connect(&model, &TreeVersionsModel::failed, this, [&said](const QString& message) { said = message; });
        connect(&model, &TreeVersionsModel::looked, this,
                [&said](const QuestionTree&, const QString& difference) { said = difference; });
        model.lookInto(0);
        QTRY_VERIFY(said.contains("ends early"));
        model.lookInto(1);
        QTRY_VERIFY(said.endsWith("of the open tree: thing 1"));
    }
};

PARLOR_TEST(OwnTreeTest)

} // namespace parlor

#include "OwnTreeTest.moc"
