#include "tests/app/connect4/Connect4Window.h"

#include <QAccessible>
#include <QDialog>

namespace parlor {

class Connect4PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstStartIsAGameAgainstEasy() {
        Connect4Window app;
        QVERIFY(!app.shown<QDialog>());
        QCOMPARE(app.heading(), "Your turn");
        QCOMPARE(app.text("yellowPlayer"), "Easy");
        while (!app.game().isFinished()) {
            app.type(BoardNotation::move(app.game().line().legalMoves()[0]));
            QTRY_VERIFY(!app.game().awaitsComputer());
        }
        QCOMPARE(app.records().size(), 1);
        QCOMPARE(app.records().first().detail, app.moves());
        QVERIFY(!app.banner().isEmpty());
    }

    void arrowsStopAtTheEdges() {
        Connect4Window app("classic 7x6");
        app.pressIn("board", Qt::Key_Left, 9);
        app.press(Qt::Key_Space);
        QCOMPARE(app.heading(), "Bob's turn");
        app.pressIn("board", Qt::Key_Right, 9);
        app.press(Qt::Key_Return);
        app.clickCell(3, 5);
        QCOMPARE(app.moves(), "173");
    }

    void aWinThenAnotherGameThenTheTally() {
        Connect4Window app("classic 7x6");
        app.type("1212121");
        QCOMPARE(app.heading(), "Ann wins");
        QCOMPARE(app.banner(), "Congratulations, Ann wins!\nRecord: 1 won · 0 lost · 0 tied");
        app.click("playAgainButton");
        QCOMPARE(app.heading(), "Bob's turn");
        app.type("12121232");
        QCOMPARE(app.text("redStreak"), "Streak 2, best 2");
        QCOMPARE(app.text("yellowRecord"), "0 W · 2 L · 0 T");
        app.click("finishButton");
        QCOMPARE(app.banner(), "Games won\nAnn: 2\nBob: 0\nPlayed: 2 · tied: 0");
        app.restart();
        QCOMPARE(app.text("redStreak"), "Streak 2, best 2");
        QCOMPARE(app.moves(), "start");
    }

    void aRefusedMoveSaysWhy() {
        Connect4Window app("classic 4x4");
        app.type("11111");
        QCOMPARE(app.text("remark"), "Column 1 is full.");
        app.type("2");
        QCOMPARE(app.text("remark"), "");
    }

    void theDialogChecksAndRemembers() {
        Connect4Window app;
        app.click("newGameButton");
        app.pressIn("yellowKind", Qt::Key_Home);
        QCOMPARE(app.text("problem"), "Each person needs a name.");
        app.fill("redName", "<b>Ann");
        app.fill("yellowName", "<B>ann");
        VERIFY_CONTAINS(app.text("problem"), "different names");
        app.fill("yellowName", "Bob");
        app.pressIn("variants", Qt::Key_Down, 2);
        app.fill("columns", "5");
        QCOMPARE(app.text("problem"), "Pop 10 is played on boards from 7x6 to 20x20.");
        QVERIFY(!app.shown("start")->isEnabled());
        app.fill("columns", "8");
        app.click("swapColours");
        app.click("start");
        QCOMPARE(app.heading(), "<b>Ann's turn");
        QCOMPARE(app.text("yellowPlayer"), "<b>Ann");
        QCOMPARE(app.game().setup().variant(), "pop10 8x6");
        app.restart();
        app.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.text("redName"), "Bob");
        QCOMPARE(app.text("columns"), "8");
    }

    void twoComputersPauseStepAndFinish() {
        Connect4Window app;
        app.click("newGameButton");
        app.pressIn("redKind", Qt::Key_Down, 2);
        app.click("start");
        app.press(Qt::Key_Space);
        QCOMPARE(app.text("pauseButton"), "Resume");
        QCOMPARE(app.text("yellowPlayer"), "Easy 2");
        app.pressIn("speed", Qt::Key_Right, 3);
        const int before = app.game().ply();
        app.click("stepButton");
        QTRY_COMPARE(app.game().ply(), before + 1);
        QVERIFY(!app.game().awaitsComputer());
        app.click("pauseButton");
        QTRY_COMPARE(app.records().size(), 1);
    }

    void anUnfinishedGameSurvivesARestartAndARename() {
        Connect4Window app("gravity 7x6");
        app.type("1212121");
        app.press(Qt::Key_Return);
        app.type("443r");
        QCOMPARE(app.profile().records().rename({"Bob"}, "Robert").error(), "");
        app.restart();
        QCOMPARE(app.moves(), "443r");
        QCOMPARE(app.heading(), "Robert's turn");
        QCOMPARE(app.text("yellowRecord"), "0 W · 1 L · 0 T");
    }

    void aDamagedSavedGameIsReported() {
        Connect4Window app("classic 7x6");
        storeState(app.profile(), "connect4/game", {{"variant", "classic 7x6"}, {"moves", "49"}});
        app.restart();
        VERIFY_CONTAINS(app.notice(), "could not be restored");
        QCOMPARE(app.moves(), "start");
    }

    void aFallingDiscSwallowsNoKey() {
        Connect4Window app("classic 7x6");
        app.trigger("animations");
        app.type("445");
        QVERIFY(app.board().isAnimating());
        QCOMPARE(app.moves(), "445");
        QTRY_VERIFY(!app.board().isAnimating());
    }

    void aScreenReaderFindsTheCells() {
        Connect4Window app("classic 7x6");
        app.type("2");
        QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(&app.board())->tableInterface();
        QCOMPARE(table->cellAt(5, 1)->text(QAccessible::Name), "Column 2, row 1: red");
    }
};

PARLOR_TEST(Connect4PlayTest)

} // namespace parlor

#include "Connect4PlayTest.moc"
