#include "tests/app/connect4/Connect4Window.h"

namespace parlor {

class Connect4EntryTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsPastedAsPeopleWriteIt() {
        Connect4Window app("classic 7x6");
        app.paste("1. d1 d2\n2. e1 c1\n");
        QCOMPARE(app.moves(), "4453");
        app.trigger("copyLink");
        QCOMPARE(QApplication::clipboard()->text(), "https://connect4.gamesolver.org/?pos=4453");
        app.paste("[3, 3, 0]");
        app.click("countFromZero");
        app.click("leaveGame");
        QCOMPARE(app.moves(), "441");
        app.paste("4455 667");
        app.click("leaveGame");
        QCOMPARE(app.moves(), "4455");
        VERIFY_CONTAINS(app.notice(), "\"667\" was taken for a remark");
    }

    void aPositionIsClickedInAndItsMovesAreNobodysMistakes() {
        Connect4Window app("classic 5x4");
        app.type("3");
        app.trigger("setUpPosition");
        const auto* board = app.shown<BoardView>("positionBoard");
        const auto click = [board](int column, int row, Qt::MouseButton button = Qt::LeftButton) {
            const QRect cell = board->visualRect(board->model()->index(4 - row, column - 1));
            QTest::mouseClick(board->viewport(), button, {}, cell.center());
        };
        click(3, 2);
        click(3, 2);
        QTRY_VERIFY(app.text("positionVerdict").contains("Red has 2, and Yellow has 0"));
        QVERIFY(!app.shown("playPosition")->isEnabled());
        click(3, 4, Qt::RightButton);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Up);
        app.type("1212123");
        // Until then, the verdict may be that on an earlier position.
        QTRY_VERIFY(app.shown("playPosition")->isEnabled());
        VERIFY_CONTAINS(app.text("positionVerdict"), "Red is to move");
        QCOMPARE(app.moves(), "3");
        app.press(Qt::Key_Return);
        QCOMPARE(app.heading(), "Ann's turn");
        app.restart();
        app.type("51");
        QCOMPARE(app.heading(), "Bob wins");
        QTRY_VERIFY(app.page().review().isReady());
        QCOMPARE(app.page().review().mistakePlies(), QList<int>{7});
    }
};

PARLOR_TEST(Connect4EntryTest)

} // namespace parlor

#include "Connect4EntryTest.moc"
