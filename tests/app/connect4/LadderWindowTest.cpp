#include "tests/app/connect4/Connect4Window.h"

#include <QComboBox>
#include <QTableView>

namespace parlor {

class LadderWindowTest : public QObject {
    Q_OBJECT

    /// Ann has three in column 1 against Rabbit, and is to move.
    static void comeCloseToAWin(Connect4Window& app, bool helped) {
        storeState(app.profile(), "connect4/game",
                   {{"variant", "classic 7x6"},
                    {"redName", "Ann"},
                    {"yellowLevel", "rung3"},
                    {"moves", "121212"},
                    {"redHelped", helped}});
        app.restart();
    }

    static QString chosenRow(const Connect4Window& app) {
        const QModelIndex current = app.shown<QTableView>("rungs")->currentIndex();
        return current.siblingAtColumn(1).data().toString() + ": " + current.siblingAtColumn(3).data().toString();
    }

private slots:
    void theLadderOpensOnTheLowestRungAndStartsAnyOne() {
        Connect4Window app;
        app.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(chosenRow(app), "Mouse: Up next");
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("yellowPlayer"), "Frog");
        VERIFY_CONTAINS(app.text("yellowStreak"), "Rung 2");
        QCOMPARE(app.heading(), "Your turn");
        app.click("newGameButton");
        QCOMPARE(app.shown<QComboBox>("yellowKind")->currentText(), "Ladder 2: Frog");
    }

    void aWinMovesUpForGood() {
        Connect4Window app("classic 7x6");
        comeCloseToAWin(app, false);
        app.type("1");
        VERIFY_CONTAINS(app.notice(), "Next is Penguin, on rung 4 of 10");
        QCOMPARE(app.text("playAgainButton"), "Next rung");
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("yellowPlayer"), "Penguin");
        QCOMPARE(app.heading(), "Ann's turn");
        QCOMPARE(app.profile().records().rename({"Ann"}, "Anna").error(), "");
        app.restart();
        app.trigger("ladder");
        QCOMPARE(chosenRow(app), "Penguin: Up next");
        app.press(Qt::Key_Down);
        QCOMPARE(chosenRow(app), "Rabbit: ✓ Climbed");
    }

    void aWinWithHelpSaysWhyItDoesNot() {
        Connect4Window app("classic 7x6");
        comeCloseToAWin(app, true);
        app.type("1");
        VERIFY_CONTAINS(app.notice(), "win without undo");
        QCOMPARE(app.text("playAgainButton"), "Play again");
        app.trigger("ladder");
        QCOMPARE(chosenRow(app), "Mouse: Up next");
    }

    void aDamagedLadderIsReported() {
        Connect4Window app("classic 7x6");
        storeSharedState(app.profile(), "connect4/ladder", {{"ann", "top"}});
        app.trigger("ladder");
        QCOMPARE(chosenRow(app), "Mouse: Up next");
        app.press(Qt::Key_Escape);
        VERIFY_CONTAINS(app.notice(), "could not be restored");
    }
};

PARLOR_TEST(LadderWindowTest)

} // namespace parlor

#include "LadderWindowTest.moc"
