#include "tests/app/questions/TreeTestWindow.h"

#include <QMimeData>

namespace parlor {

class TreeFilesTest : public QObject {
    Q_OBJECT

    static bool hasDraft(TestWindow& app) { return !app.profile().folder().entryList({"unsaved-*.txt"}).isEmpty(); }

private slots:
    void aNewTreeIsSavedAndOpenedAgain() {
        TreeTestWindow app;
        app.control(Qt::Key_N);
        app.click("single");
        QCOMPARE(app.texts(), "computer");
        // Saving takes in what is still being typed.
        app.press(Qt::Key_F2);
        app.type("dog");
        app.control(Qt::Key_S);
        app.chooseFile(app.filePath("mine"));
        QTRY_COMPARE(app.heading(), "mine.txt");
        QCOMPARE(readFile(app.filePath("mine.txt")), "A:\ndog\n");

        app.trigger("recent2");
        QCOMPARE(app.heading(), "tree.txt");
        app.control(Qt::Key_O);
        app.chooseFile(app.filePath("mine.txt"));
        QCOMPARE(app.texts(), "dog");
    }

    void theStarterNeverReplacesTheOwnTree() {
        TreeTestWindow app;
        const QString own = writeFile(app.profile().folder().filePath("questions.txt"), "A:\nmine\n");
        app.trigger("openOwnTree");
        app.control(Qt::Key_N);
        app.click("starter");
        app.retype("Changed?");
        QCOMPARE(app.heading(), "New tree •");
        QTRY_VERIFY(hasDraft(app));
        QCOMPARE(readFile(own), "A:\nmine\n");
    }

    void aDroppedFileAsksBeforeWorkIsLost() {
        TreeTestWindow app;
        app.retype("Changed?");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeFile(app.filePath("other.txt"), "A:dog"))});
        for (const char* choice : {"cancel", "save"}) {
            QCOMPARE(app.heading(), "tree.txt •");
            // Newer Qt wants a QPointF, which 6.4 does not take.
            QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});)
            QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&app.window(), &enter);
            QApplication::sendEvent(&app.window(), &drop);
            QTRY_VERIFY(app.shown(choice));
            app.click(choice);
        }
        QTRY_COMPARE(app.heading(), "other.txt");
        QVERIFY(readFile(app.path()).startsWith("Q:\nChanged?\n"));
    }

    void noIndexOfTheOldTreeIsLeftWhenAFileEndsARound() {
        TreeTestWindow app;
        app.press(Qt::Key_F5);
        const QPersistentModelIndex old = app.indexOf("Can it fly?");
        QList<bool> oldWasValid;
        const QObject watch;
        connect(qApp, &QApplication::focusChanged, &watch, [&] { oldWasValid.append(old.isValid()); });
        app.window().openFile(writeFile(app.filePath("small.txt"), "A:dog"));
        QTRY_COMPARE(app.heading(), "small.txt");
        QCOMPARE(oldWasValid, QList<bool>{false});
    }

    void aBrokenFileLeavesTheOpenTree() {
        TreeTestWindow app;
        app.window().openFile(writeFile(app.filePath("bad.txt"), "Q:x\noops"));
        QTRY_VERIFY(app.notice().contains("bad.txt: Line 2: \"oops\" has no Q: or A: tag."));
        QCOMPARE(TreeFormat::write(app.view().tree()), smallTreeFile());
    }

    void aLongReadShowsProgressAndIsCancelled() {
        TreeTestWindow app;
        app.window().openFile(writeFile(app.filePath("long.txt"), TreeFormat::write(chainTree(50'000))));
        QVERIFY(app.shown("readingProgress"));
        QTest::mouseClick(app.shown("cancelReadingButton"), Qt::LeftButton);
        QVERIFY(!app.shown("readingProgress"));
        app.press(Qt::Key_Down);
        QCOMPARE(app.current(), "Can it fly?");
    }

    void savingDuringALongReadLeavesTheOwnTree() {
        TreeTestWindow app;
        const QString own = writeFile(app.profile().folder().filePath("questions.txt"), "A:\nmine\n");
        app.trigger("openOwnTree");
        app.window().openFile(writeFile(app.filePath("long.txt"), TreeFormat::write(chainTree(50'000))));
        QTest::keyClick(&app.window(), Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(app.heading(), "long.txt", 60'000);
        app.retype("Changed?");
        QTRY_VERIFY(hasDraft(app));
        QCOMPARE(readFile(own), "A:\nmine\n");
    }

    void anEarlierVersionIsLookedAtAndRestored() {
        TreeTestWindow app;
        const QString own = writeFile(app.profile().folder().filePath("questions.txt"), smallTreeFile());
        app.trigger("openOwnTree");
        app.trigger("graft");
        app.chooseFile(writeFile(app.filePath("dog.txt"), "A:dog"));
        app.trigger("earlierVersions");
        QTRY_COMPARE(app.text("versionDifference"), "It is the same as the open tree.");
        app.press(Qt::Key_Down);
        QTRY_VERIFY(app.text("versionDifference").contains("that the open tree lacks: bird, mouse, spider"));
        QCOMPARE(TreeFormat::write(app.shown<QuestionTreeView>("versionTree")->tree()), smallTreeFile());
        app.press(Qt::Key_Return);
        QTRY_COMPARE(readFile(own), smallTreeFile());
    }

    void aDamagedOwnTreeIsOfferedBackOnBothPages() {
        TreeTestWindow app;
        const QString own = writeFile(app.profile().folder().filePath("questions.txt"), smallTreeFile());
        app.trigger("openOwnTree");
        writeFile(own, "");
        app.restart("tree");
        VERIFY_CONTAINS(app.text("documentState"), "set aside as questions.txt.damaged");
        VERIFY_CONTAINS(app.text("documentState"), "has 6 answer");
        app.window().showPage("questions");
        app.click("acceptRescue");
        QTRY_VERIFY(QFile::exists(own));
        QTRY_COMPARE(readFile(own), smallTreeFile());
        QVERIFY(!app.shown("documentState"));
    }

    void aConflictOutlivesTheWindow() {
        TreeTestWindow app;
        app.retype("Mine?");
        writeFile(app.path(), "A:\ntheirs\n");
        app.control(Qt::Key_S);
        QTRY_VERIFY(app.shown("overwrite"));
        app.click("cancel");
        app.trigger("enLanguage");
        app.click("resolveConflict");
        app.click("reload");
        QTRY_COMPARE(app.texts(), "theirs");
        QTRY_VERIFY(!app.shown("documentState"));
    }

    void undoTakesBackWhatIsHalfTyped() {
        TreeTestWindow app;
        app.retype("First?");
        app.press(Qt::Key_F2);
        app.type("Second?");
        app.trigger("undo");
        QCOMPARE(app.current(), "First?");
        app.trigger("redo");
        QCOMPARE(app.current(), "Second?");
    }

    void anOutsideChangeIsOverwrittenOnlyOnRequest() {
        TreeTestWindow app;
        app.retype("Mine?");
        writeFile(app.path(), "A:\ntheirs\n");
        app.control(Qt::Key_S);
        QTRY_VERIFY(app.shown("overwrite"));
        QCOMPARE(readFile(app.path()), "A:\ntheirs\n");
        QCOMPARE(app.heading(), "tree.txt •");
        app.click("overwrite");
        QTRY_VERIFY(app.notice().contains("tree.txt.bak"));
        QCOMPARE(readFile(app.path() + ".bak"), "A:\ntheirs\n");
    }

    void unsavedEditsSurviveACrashButNotADiscard() {
        TreeTestWindow app;
        app.retype("Changed?");
        QTRY_VERIFY(hasDraft(app));
        app.restart();
        QCOMPARE(app.heading(), "tree.txt •");
        QCOMPARE(app.current(), "Changed?");
        VERIFY_CONTAINS(app.notice(), "recovered");

        app.window().showPage("records");
        QVERIFY(!app.window().close());
        QTRY_VERIFY(app.shown("discard"));
        app.click("discard");
        QVERIFY(!app.window().isVisible());
        app.restart("tree");
        QCOMPARE(app.heading(), "questions.txt");
        QCOMPARE(readFile(app.path()), smallTreeFile());
    }

    void closingWaitsForTheOwnTreeToBeSaved() {
        TreeTestWindow app;
        app.trigger("openOwnTree");
        app.press(Qt::Key_F2);
        app.type("Last words?");
        app.window().close();
        QTRY_VERIFY(!app.window().isVisible());
        QVERIFY(readFile(app.profile().folder().filePath("questions.txt")).startsWith("Q:\nLast words?\n"));
    }

    void exportsButNotOverTheTree() {
        TreeTestWindow app;
        app.trigger("exportDot");
        app.chooseFile(app.filePath("graph"));
        QTRY_VERIFY(app.notice().contains("graph.dot"));
        QVERIFY(readFile(app.filePath("graph.dot")).startsWith("digraph"));
        app.trigger("exportOutline");
        app.chooseFile(app.path());
        VERIFY_CONTAINS(app.notice(), "another name");
        QCOMPARE(readFile(app.path()), smallTreeFile());
    }
};

PARLOR_TEST(TreeFilesTest)

} // namespace parlor

#include "TreeFilesTest.moc"
