#include "tests/app/questions/TreeTestWindow.h"

#include <QFileDialog>
#include <QListView>

namespace parlor {

class TreeFormsWindowTest : public QObject {
    Q_OBJECT

    static constexpr const char* json = R"({"value": "Big?", "left": "cow", "right": "ant"})";

private slots:
    void aBackwardsFileIsSwappedAndSavedUnderANewName() {
        TreeTestWindow app;
        app.control(Qt::Key_O);
        app.chooseFile(writeFile(app.filePath("zoo.json"), json));
        QCOMPARE(app.texts(), "Big?|ant|cow");
        QTRY_VERIFY(app.text("documentState").contains("For “ant”, is “Big?” answered with yes?"));
        app.click("swapAssumedSides");
        QCOMPARE(app.texts(), "Big?|cow|ant");
        QVERIFY(!app.shown("documentState"));

        QTRY_VERIFY(!app.profile().folder().entryList({"unsaved-*.txt"}).isEmpty());
        app.restart("tree");
        QCOMPARE(app.heading(), "zoo.json •");
        app.control(Qt::Key_S);
        QVERIFY(app.shown<QFileDialog>());
        QCOMPARE(app.shown<QFileDialog>()->selectedFiles(), QStringList{app.filePath("zoo.txt")});
        app.chooseFile(app.filePath("zoo.txt"));
        QTRY_COMPARE(app.heading(), "zoo.txt");
        QCOMPARE(readFile(app.filePath("zoo.txt")), "Q:\nBig?\nA:\ncow\nA:\nant\n");
        QCOMPARE(readFile(app.filePath("zoo.json")), json);
    }

    void sidesThatAreRightStay() {
        TreeTestWindow app;
        app.window().openFile(writeFile(app.filePath("zoo.json"), json));
        app.click("keepSides");
        QVERIFY(!app.shown("documentState"));
        QCOMPARE(app.heading(), "zoo.json");
    }

    void aJsonExportOpensAgain() {
        TreeTestWindow app;
        app.trigger("exportJson");
        app.chooseFile(app.filePath("export"));
        QTRY_VERIFY(app.notice().contains("export.json"));
        app.window().openFile(app.filePath("export.json"));
        QTRY_COMPARE(app.heading(), "export.json");
        QCOMPARE(TreeFormat::write(app.view().tree()), smallTreeFile());
        QVERIFY(!app.shown("documentState"));
    }

    void aBrokenFileIsRepairedOnlyOnRequest() {
        TreeTestWindow app;
        const QByteArray broken = "Q:Big?\nQ:cow\nA:ant\n";
        const QString path = writeFile(app.filePath("broken.txt"), broken);
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Return}) {
            QCOMPARE(app.heading(), "tree.txt");
            app.window().openFile(path);
            QTRY_VERIFY(app.shown("repairChanges"));
            QCOMPARE(app.shown<QListView>("repairChanges")->model()->index(0, 0).data().toString(),
                     "Line 2: the question \"cow\" becomes an answer.");
            app.press(key);
        }
        QTRY_COMPARE(app.heading(), "broken.txt •");
        QCOMPARE(readFile(path), broken);
        app.control(Qt::Key_S);
        QTRY_COMPARE(readFile(path), "Q:\nBig?\nA:\ncow\nA:\nant\n");
        QCOMPARE(readFile(path + ".bak"), broken);
    }
};

PARLOR_TEST(TreeFormsWindowTest)

} // namespace parlor

#include "TreeFormsWindowTest.moc"
