#include "tests/app/TestWindow.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/FullDisk.h"
#include "views/common/Page.h"

namespace parlor {

class KeptWorkTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeFileOpensBehindAnyPage() {
        for (const QString& page : TestWindow("records").pageKeys()) {
            const QTemporaryDir folder;
            Program program(QDir(folder.path()), 1, QLocale());
            program.start(page);
            const QString title = program.window().windowTitle();
            program.window().openFile(writeFile(folder.filePath("pets.txt"), smallTreeFile()));
            program.window().show();
            QCoreApplication::processEvents();
            QCOMPARE(program.window().windowTitle(), title);
            program.window().showPage("tree");
            QCOMPARE(program.window().currentPage()->findChild<QWidget*>("heading")->property("text"), "pets.txt");
        }
    }

    void aRoundOutlastsAMoveOfTheDataFolder_data() {
        QTest::addColumn<int>("answers");
        QTest::newRow("a small tree") << 64;
        QTest::newRow("a tree of over 1 MiB") << 40'000;
    }
    void aRoundOutlastsAMoveOfTheDataFolder() {
        QFETCH(int, answers);
        const QByteArray tree = TreeFormat::write(balancedTree(answers));
        QCOMPARE(tree.size() > 1 << 20, answers > 64);
        TestWindow app("questions", [&tree](Profile& profile) {
            writeFile(profile.folder().filePath("questions.txt"), tree);
            profile.settings().set<bool>({"questions/forgiving"}, false);
        });
        QTRY_VERIFY(app.shown("yes") && app.shown("yes")->isEnabled());
        app.type("ynn");
        const QString prompt = app.text("prompt");
        app.restart();

        TestWindow moved("guess");
        moved.restartOverCopyOf(app.profile().folder());
        QTRY_COMPARE(moved.text("roundCaption"), "Question 4");
        QCOMPARE(moved.text("prompt"), prompt);
    }

    void aPreferenceThatCannotBeSavedIsReported() {
        if (!FullDisk::isAvailable())
            QSKIP("This system cannot limit a file's size");
        TestWindow app("records");
        const QString path = app.profile().folder().filePath("settings.ini");
        QVERIFY(app.profile().settings().save());
        const QByteArray before = readFile(path);
        std::optional<FullDisk> full(std::in_place, 20);
        app.profile().setPerson("Ada");
        const bool wasTold = QTest::qWaitFor([&app] { return app.notice().contains("preferences"); });
        full.reset();
        QVERIFY(wasTold);
        QCOMPARE(readFile(path), before);
        app.restart();
        QCOMPARE(app.profile().person().name, "Ada");
    }
};

PARLOR_TEST(KeptWorkTest)

} // namespace parlor

#include "KeptWorkTest.moc"
