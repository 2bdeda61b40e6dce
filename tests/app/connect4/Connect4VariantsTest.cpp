#include "tests/app/connect4/Connect4Window.h"

namespace parlor {

class Connect4VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsTypedToItsEnd_data() {
        QTest::addColumn<QString>("variant");
        for (const BoardRules* rules : allVariants())
            QTest::newRow(rules->traits().key) << BoardNotation::variant(*rules, rules->traits().usualSize);
        QTest::newRow("largest") << "classic 20x20";
    }

    void aGameIsTypedToItsEnd() {
        QFETCH(QString, variant);
        Random random(1);
        MoveHistory game = *BoardNotation::parseVariant(variant);
        while (!game.state().isOver())
            game.playLegal(random.pick(game.legalMoves()));
        Connect4Window app(variant);
        app.type(BoardNotation::game(game));
        QCOMPARE(app.heading(), game.state().winner() == Side::First ? "Ann wins" : "Bob wins");
        QCOMPARE(app.records().value(0).variant, variant);
        QCOMPARE(app.records().value(0).detail, BoardNotation::game(game));
    }

    void popOutByKeyAndMouse() {
        Connect4Window app("popout 7x6");
        app.type("1212");
        VERIFY_CONTAINS(app.text("hints"), "↓ pops");
        app.press(Qt::Key_Down);
        QCOMPARE(app.text("remark"), "You have no disc at the bottom of column 2.");
        app.clickCell(1, 1);
        app.clickCell(2, 4, Qt::RightButton);
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Down);
        app.clickCell(2, 3);
        QCOMPARE(app.moves(), "1212p1p2p12");
    }

    void aDrawIsClaimedOnAFullBoard() {
        Connect4Window app("popout 4x4");
        QVERIFY(!app.shown("move=")->isEnabled());
        app.type("1234123421432143");
        app.click("move=");
        QCOMPARE(app.banner(), "The game is tied\nThe board is full.");
    }

    void popTenFillsTheBoardAndShowsKeptDiscs() {
        Connect4Window app("pop10 7x6");
        app.type("4");
        app.click("fillBoardButton");
        QVERIFY(app.game().state().board.isFull());
        QVERIFY(!app.shown("fillBoardButton"));
        app.paste("12345672143657" + QString("1234567").repeated(4));
        app.click("leaveGame");
        app.clickCell(1, 4);
        QCOMPARE(app.heading(), "Ann, drop the disc back in");
        app.press(Qt::Key_Space);
        QCOMPARE(app.heading(), "Bob's turn");

        app.paste(QString("1234567").repeated(6));
        app.click("leaveGame");
        app.type("1");
        QCOMPARE(app.shown("redKept")->accessibleName(), "Kept discs: 1 of 10");
        QCOMPARE(app.heading(), "Ann's turn");
    }

    void theBoardTurnsByButtonAndKey() {
        Connect4Window app("gravity 7x6");
        QVERIFY(!app.shown("moveR")->isEnabled());
        app.type("7");
        app.click("moveR");
        QCOMPARE(app.model().columnCount(), 6);
        app.type("l");
        QCOMPARE(app.text("remark"), "The board cannot be turned twice in a row.");
        app.clickCell(6, 7);
        app.type("l");
        QCOMPARE(app.moves(), "7r6l");
        QCOMPARE(app.model().columnCount(), 7);
    }
};

PARLOR_TEST(Connect4VariantsTest)

} // namespace parlor

#include "Connect4VariantsTest.moc"
