#include "tests/app/questions/TreeTestWindow.h"

#include <QClipboard>
#include <QComboBox>
#include <QListView>
#include <QSpinBox>
#include <QTableView>

namespace parlor {

class TreeWorkshopTest : public QObject {
    Q_OBJECT

    static QString stand(const TestWindow& app) { return app.text("workshopHeading"); }

    static void openTable(TreeTestWindow& app, const QByteArray& table) {
        app.window().openFile(writeFile(app.filePath("pets.csv"), table));
        QTRY_VERIFY(stand(app).contains("things"));
        app.settle();
    }

private slots:
    void aTableIsCorrectedBeforeItBuilds() {
        TreeTestWindow app;
        const QByteArray table = "Our pets\n,Fly?,Swim?\nowl,y,n\ncod,n,y\ncat,n,y\n";
        openTable(app, table);
        QCOMPARE(stand(app), "3 things · 2 questions · 1.7 asked on average");
        QCOMPARE(app.shown<QComboBox>("nameColumn")->currentText(), "Column A · owl");
        QCOMPARE(app.shown<QComboBox>("questionRow")->currentText(), "Row 2 · Fly?");
        const QListView* remarks = app.shown<QListView>("tableRemarks");
        QCOMPARE(remarks->model()->index(0, 0).data(), "No column tells these apart: cod, cat");
        QTest::mouseClick(remarks->viewport(), Qt::LeftButton, {}, QPoint(20, 8));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right})
            app.press(key);
        app.type("no");
        app.press(Qt::Key_Return);
        QTRY_VERIFY(!app.shown("tableRemarks"));
        app.click("buildTree");
        QTRY_COMPARE(app.heading(), "New tree •");
        QCOMPARE(app.texts(), "Fly?|owl|Swim?|cod|cat");
        QCOMPARE(readFile(app.filePath("pets.csv")), table);
    }

    void nothingIsLostUnasked() {
        TreeTestWindow app;
        app.retype("Changed?");
        openTable(app, "name,Fly?\nowl,1\ncat,0\n");
        app.press(Qt::Key_Down);
        app.type("bat");
        app.click("buildTree");
        QTRY_VERIFY(app.shown("cancel"));
        app.click("cancel");
        app.press(Qt::Key_Escape);
        app.click("discardTable");
        QTRY_VERIFY(!app.shown("tableDialog"));
        QCOMPARE(app.heading(), "tree.txt •");
    }

    void cellsArePastedIntoANewTable() {
        TreeTestWindow app;
        app.control(Qt::Key_N);
        app.click("fromTable");
        QTRY_COMPARE(stand(app), "Open, paste or type a table");
        QGuiApplication::clipboard()->setText("\tFly?\nowl\tx\ncat\t\n");
        app.control(Qt::Key_V);
        QTRY_VERIFY(stand(app).startsWith("2 things"));
        app.control(Qt::Key_Return);
        QTRY_COMPARE(app.texts(), "Fly?|owl|cat");
    }

    void cellsPastedOverTheTreeOpenThePreview() {
        TreeTestWindow app;
        QGuiApplication::clipboard()->setText("\tFly?\tSwim?\nowl\tx\t\ncod\t\tx\n");
        app.control(Qt::Key_V);
        QTRY_VERIFY(stand(app).startsWith("2 things"));
        QCOMPARE(app.heading(), "tree.txt");
    }

    void aTreeComesFromTheWorld() {
        TreeTestWindow app;
        app.control(Qt::Key_N);
        app.click("fromWorld");
        QTRY_VERIFY_WITH_TIMEOUT(!app.text("worldThings").isEmpty(), 60'000);
        app.shown<QSpinBox>("worldSize")->setValue(40);
        app.shown<QComboBox>("worldLanguage")->setCurrentText("Deutsch");
        app.click("buildTree");
        QTRY_COMPARE(app.heading(), "New tree •");
        QCOMPARE(app.view().tree().answerCount(), 40);
        VERIFY_CONTAINS(app.texts(), "Hund");
    }

    void filesAreMergedAsOneStep() {
        TreeTestWindow app("Q:Purr?\nA:cat\nA:dog\n");
        const QString first = writeFile(app.filePath("a.txt"), "Q:Swim?\nA:cod\nA:dog\n");
        const QString second = writeFile(app.filePath("b.txt"), "Q:Purr?\nA:lion\nA:dog\n");
        app.trigger("mergeFiles");
        app.chooseFile(QString("\"%1\" \"%2\"").arg(first, second));
        QTRY_COMPARE(stand(app), "1 new answer · 1 waiting for a question");
        QCOMPARE(app.text("gapProblem"), "b.txt has “lion” where the tree has “cat”. Which question tells them apart?");
        app.type("Roar?");
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.texts(), "Purr?|Roar?|lion|cat|Swim?|cod|dog");
        QCOMPARE(app.notice(), "The tree has 2 new answers.");
        app.trigger("undo");
        QCOMPARE(app.texts(), "Purr?|cat|dog");
        QCOMPARE(app.heading(), "tree.txt");
    }

    void aFileIsCompared() {
        TreeTestWindow app("Q:Purr?\nA:cat\nA:dog\n");
        app.trigger("compareWithFile");
        app.chooseFile(writeFile(app.filePath("a.txt"), "Q:Purr?\nA:kitten\nQ:Swim?\nA:cod\nA:dog\n"));
        QTRY_COMPARE(stand(app), "1 answer added · 1 text changed");
        QCOMPARE(app.shown<QTableView>("comparison")->currentIndex().data(), "yes: kitten");
        app.press(Qt::Key_Escape);
        app.trigger("compareWithFile");
        app.chooseFile(writeFile(app.filePath("b.txt"), "Q:Purr?\n"));
        QTRY_VERIFY(app.notice().contains("b.txt: Line "));
        QVERIFY(!app.shown("compareDialog"));
    }
};

PARLOR_TEST(TreeWorkshopTest)

} // namespace parlor

#include "TreeWorkshopTest.moc"
