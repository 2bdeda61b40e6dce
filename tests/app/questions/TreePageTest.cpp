#include "models/common/Random.h"
#include "tests/app/questions/TreeTestWindow.h"

#include <QClipboard>
#include <QListView>
#include <QMenu>
#include <QMimeData>

namespace parlor {

class TreePageTest : public QObject {
    Q_OBJECT

    static QByteArray pets() { return "Q:Pet?\nQ:Barks?\nA:dog\nA:cat\nA:rock"; }

    /// False if the row refuses the drop.
    static bool drag(TreeTestWindow& app, const QString& from, const QString& to) {
        const std::unique_ptr<QMimeData> data(app.view().model()->mimeData({app.indexOf(from)}));
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(app.rowOf(from), Qt::MoveAction, data.get(), Qt::LeftButton, {});)
        QT_IGNORE_DEPRECATIONS(QDragMoveEvent move(app.rowOf(to), Qt::MoveAction, data.get(), Qt::LeftButton, {});)
        QDropEvent drop(app.rowOf(to), Qt::MoveAction, data.get(), Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
            QApplication::sendEvent(app.view().viewport(), event);
        return move.isAccepted();
    }

    static bool currentIsInSight(const TreeTestWindow& app) {
        const QuestionTreeView& view = app.view();
        return view.viewport()->rect().intersects(view.visualRect(view.currentIndex())) &&
               view.levelOf(view.currentNode()) * 24 < view.width() - 200;
    }

private slots:
    void editsByKeyboard() {
        TreeTestWindow app(pets());
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Right);
        app.retype("hound");
        QCOMPARE(app.heading(), "tree.txt •");
        app.control(Qt::Key_D);
        app.type("pug");
        app.press(Qt::Key_Return);
        app.type("Small?");
        app.press(Qt::Key_Return);
        QCOMPARE(app.texts(), "Pet?|Barks?|Small?|pug|hound|cat|rock");
        QCOMPARE(app.current(), "pug");
        app.press(Qt::Key_Left);
        app.control(Qt::Key_T);
        app.control(Qt::Key_E);
        app.press(Qt::Key_End);
        app.control(Qt::Key_E);
        QCOMPARE(app.texts(), "Pet?|Barks?|rock|cat|Small?|hound|pug");
        app.press(Qt::Key_Delete);
        QCOMPARE(app.texts(), "Barks?|rock|cat");
        for (int step = 0; step < 5; ++step)
            app.control(Qt::Key_Z);
        QCOMPARE(app.texts(), "Pet?|Barks?|dog|cat|rock");
        QCOMPARE(app.heading(), "tree.txt");
    }

    void editsByMouse() {
        TreeTestWindow app(pets());
        app.clickRow("Barks?");
        app.fill("nodeText", "Loud?");
        app.click("swapSidesButton");
        QCOMPARE(app.texts(), "Pet?|Loud?|cat|dog|rock");
        app.click("insertAboveButton");
        app.fill("newAnswer", "fish");
        app.fill("newQuestion", "Furry?");
        app.click("newAnswerIsNo");
        app.press(Qt::Key_Return);
        QCOMPARE(app.texts(), "Pet?|Furry?|Loud?|cat|dog|fish|rock");

        const QModelIndex loud = app.indexOf("Loud?");
        QVERIFY(app.view().isExpanded(loud));
        QTest::mouseClick(app.view().viewport(), Qt::LeftButton, {}, app.view().arrowRect(loud).center());
        QVERIFY(!app.view().isExpanded(loud));
        QTest::mouseClick(app.shown("breadcrumbs"), Qt::LeftButton, {}, {15, 10});
        QCOMPARE(app.current(), "Pet?");

        app.clickRow("rock");
        QContextMenuEvent request(QContextMenuEvent::Mouse, app.rowOf("rock"), {400, 300});
        QApplication::sendEvent(app.view().viewport(), &request);
        QVERIFY(app.shown<QMenu>("nodeMenu"));
        QTest::keyClick(app.shown<QMenu>("nodeMenu"), Qt::Key_D);
        QCOMPARE(app.texts(), "Furry?|Loud?|cat|dog|fish");
    }

    void typedTextSurvivesAClickElsewhere() {
        TreeTestWindow app(pets());
        app.press(Qt::Key_Return);
        app.type("Tame?");
        app.view().setFocus();
        app.clickRow("cat");
        app.fill("nodeText", "kitten");
        app.view().setFocus();
        app.clickRow("rock");
        app.retype(" ");
        QCOMPARE(app.texts(), "Tame?|Barks?|dog|kitten|rock");
        QCOMPARE(app.current(), "rock");
    }

    void draggingMovesOrExchangesButNeverIntoItself() {
        TreeTestWindow app(pets());
        QVERIFY(!drag(app, "Barks?", "cat"));
        QVERIFY(!app.shown("moveDialog"));
        QVERIFY(drag(app, "Barks?", "rock"));
        app.click("exchangeInstead");
        QCOMPARE(app.texts(), "Pet?|rock|Barks?|dog|cat");
        QVERIFY(drag(app, "dog", "Pet?"));
        QVERIFY(!app.shown("exchangeInstead"));
        app.fill("joiningQuestion", "Loyal?");
        app.press(Qt::Key_Return);
        QCOMPARE(app.texts(), "Loyal?|dog|Pet?|rock|cat");
    }

    void movesByKeyboard() {
        TreeTestWindow app(pets());
        app.clickRow("cat");
        app.control(Qt::Key_J);
        app.press(Qt::Key_End);
        app.control(Qt::Key_J);
        app.type("Alive?");
        app.press(Qt::Key_Return);
        QCOMPARE(app.texts(), "Pet?|dog|Alive?|cat|rock");
        QCOMPARE(app.current(), "cat");
        app.control(Qt::Key_Z);
        QCOMPARE(app.heading(), "tree.txt");
    }

    void undoKeepsTheFoldsAndThePlace() {
        TreeTestWindow app;
        app.view().collapseBelow(nodeWithText(app.view().tree(), "Is it sweet?"));
        app.clickRow("Can it fly?");
        app.press(Qt::Key_Delete);
        app.control(Qt::Key_Z);
        QCOMPARE(app.current(), "Can it fly?");
        for (const char* question : {"Is it an animal?", "Can it fly?", "Does it have a tail?", "Does it have wheels?"})
            QVERIFY2(app.view().isExpanded(app.indexOf(question)), question);
        QVERIFY(!app.view().isExpanded(app.indexOf("Is it sweet?")));

        app.clickRow("spider");
        app.trigger("swapAllSides");
        QVERIFY(app.texts().endsWith("Can it fly?|Does it have a tail?|spider|mouse|bird"));
        QCOMPARE(app.current(), "spider");
        app.control(Qt::Key_Z);
        QCOMPARE(app.current(), "spider");
        QVERIFY(!app.view().isExpanded(app.indexOf("Is it sweet?")));
    }

    void foldsComeBackAfterAVisitFarBelow() {
        TreeTestWindow app(TreeFormat::write(chainTree(80)));
        app.view().reveal(nodeWithText(app.view().tree(), "the last thing"));
        app.press(Qt::Key_Home, Qt::AltModifier);
        QVERIFY(app.view().isExpanded(app.indexOf("Is it number 2?")));
    }

    void theHeadingAndTheSizeFollowTheirOwnChanges() {
        TreeTestWindow app(pets());
        app.clickRow("rock");
        app.press(Qt::Key_Delete);
        QCOMPARE(app.heading(), "tree.txt •");
        app.press(Qt::Key_End);
        app.press(Qt::Key_Delete);
        VERIFY_CONTAINS(app.text("hints"), "One answer so far");
        app.control(Qt::Key_S);
        QTRY_COMPARE(app.heading(), "tree.txt");
    }

    void aHugeTextIsNeverPutIntoAField() {
        TreeTestWindow app("A:" + QByteArray(1'000'000, 'x'));
        app.press(Qt::Key_F2);
        QVERIFY(!app.shown("rowEditor"));
        app.click("shorten");
        QCOMPARE(app.texts().size(), QuestionTree::maxTypedLength);
        app.press(Qt::Key_F2);
        QVERIFY(app.shown("rowEditor"));
        app.press(Qt::Key_Escape);
        app.control(Qt::Key_Z);
        QCOMPARE(app.texts().size(), 1'000'000);
    }

    void copiesPastesAndGrafts() {
        TreeTestWindow app(pets());
        app.clickRow("Barks?");
        app.control(Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "Q:\nBarks?\nA:\ndog\nA:\ncat\n");
        app.clickRow("rock");
        app.control(Qt::Key_V);
        QCOMPARE(app.texts(), "Pet?|Barks?|dog|cat|Barks?|dog|cat");
        app.control(Qt::Key_G);
        app.chooseFile(writeFile(app.filePath("part.txt"), "#Q Green?\n#A Is it a frog?\n#A Is it an egg?"));
        QCOMPARE(app.texts(), "Pet?|Barks?|dog|cat|Green?|frog|egg");
        QApplication::clipboard()->setText("Q:half");
        app.control(Qt::Key_V);
        VERIFY_CONTAINS(app.notice(), "Line 1: the tree ends early");
    }

    void searchAndCheckUpJumpToTheNode() {
        TreeTestWindow app(smallTreeFile().replace("teacher", "Bird"));
        app.control(Qt::Key_F);
        app.type("CREME");
        app.press(Qt::Key_Return);
        QCOMPARE(app.current(), "crème brûlée");
        QVERIFY(app.view().hasFocus());
        app.control(Qt::Key_F);
        app.press(Qt::Key_Escape);

        QTRY_VERIFY(app.shown("repeatedAnswers"));
        app.settle();
        const auto* findings = app.shown<QListView>("findings");
        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {},
                          findings->visualRect(findings->model()->index(1, 0)).center());
        QCOMPARE(app.current(), "Bird");
        app.press(Qt::Key_Delete);
        QTRY_VERIFY(app.text("verdict").startsWith("No repeats"));
    }

    void playsFromHereShowsTheLessonAndStopsAtAnEdit() {
        TreeTestWindow app(pets());
        app.trigger("classic");
        app.clickRow("Barks?");
        app.press(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(app.text("prompt"), "Barks?");
        app.type("nnfish");
        app.press(Qt::Key_Return);
        app.type("Swims?");
        app.click("yes");
        QCOMPARE(app.current(), "fish");
        QVERIFY(currentIsInSight(app));
        QCOMPARE(app.heading(), "tree.txt •");

        app.click("playButton");
        app.type("y");
        app.click("undoButton");
        QVERIFY(!app.shown("round"));
        VERIFY_CONTAINS(app.notice(), "the round has ended");
    }

    void aDeepChainOpensScrollsSearchesEditsAndSaves() {
        TreeTestWindow app(TreeFormat::write(chainTree(100'000)));
        for (int level = 0; level < 60; ++level) {
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_Asterisk})
                app.press(key);
            QVERIFY(currentIsInSight(app));
        }
        QVERIFY(app.view().tree().pathTo(app.view().currentNode()).size() > 60);
        app.control(Qt::Key_F);
        app.type("last");
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.current(), "the last thing");
        QVERIFY(currentIsInSight(app));
        app.retype("the end");
        app.control(Qt::Key_S);
        QTRY_VERIFY(readFile(app.path()).endsWith("A:\nthe end\n"));
        app.press(Qt::Key_Home, Qt::AltModifier);
        QCOMPARE(app.current(), "Is it number 0?");
    }

    void theCurrentRowStaysInSightWhateverIsPressed() {
        TreeTestWindow app(TreeFormat::write(chainTree(80)));
        const std::vector<QKeyCombination> keys{Qt::Key_End,
                                                Qt::Key_End,
                                                Qt::Key_Asterisk,
                                                Qt::Key_Right,
                                                Qt::Key_Right,
                                                Qt::Key_Left,
                                                Qt::Key_Up,
                                                Qt::Key_Down,
                                                Qt::Key_Delete,
                                                Qt::CTRL | Qt::Key_Z,
                                                Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                                Qt::CTRL | Qt::Key_T,
                                                Qt::CTRL | Qt::Key_E,
                                                Qt::CTRL | Qt::Key_C,
                                                Qt::CTRL | Qt::Key_V,
                                                Qt::ALT | Qt::Key_Right,
                                                Qt::ALT | Qt::Key_Left,
                                                Qt::SHIFT | Qt::Key_Left};
        Random random(5);
        for (int step = 0; step < (longChecksWanted() ? 10'000 : 500); ++step) {
            const QKeyCombination key = random.pick(keys);
            app.press(key.key(), key.keyboardModifiers());
            QVERIFY2(currentIsInSight(app), qPrintable(QString::number(step) + ' ' + QKeySequence(key).toString()));
            QCOMPARE(app.text("nodeText"), app.current());
        }
    }
};

PARLOR_TEST(TreePageTest)

} // namespace parlor

#include "TreePageTest.moc"
