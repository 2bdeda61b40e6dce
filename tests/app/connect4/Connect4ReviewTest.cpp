#include "tests/app/connect4/Connect4Window.h"

#include <QPushButton>

namespace parlor {

class Connect4ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aHintChoosesTheColumnAndMarksTheGame() {
        Connect4Window app("classic 7x6");
        app.type("121212");
        app.click("hintButton");
        QTRY_VERIFY(app.text("remark").startsWith("You can win right now"));
        app.click("hintButton");
        VERIFY_CONTAINS(app.text("remark"), "columns 1 to 3");
        app.click("hintButton");
        QCOMPARE(app.text("remark"), "Hint: Drop in column 1 (Win in 1)");
        app.press(Qt::Key_Space);
        QVERIFY(app.records().value(0).helped);
    }

    void aHintInAVariantIsAnEstimate() {
        Connect4Window app("gravity 7x6");
        app.type("44");
        app.press(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(app.analysis().hint());
        app.trigger("hint");
        app.trigger("hint");
        QVERIFY(app.text("remark").startsWith("Hint, by an estimate"));
        VERIFY_CONTAINS(app.text("remark"), "≈");
    }

    void popOutIsExactWithinItsHorizon() {
        Connect4Window app("popout 7x6");
        app.type("5562");
        app.click("analysisButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.analysis().verdict(BoardMove::drop(3)), 60'000);
        QCOMPARE(app.analysis().verdict(BoardMove::drop(3))->label(), "Win in 2");
    }

    void analysisFillsInEveryColumn() {
        Connect4Window app("classic 5x4");
        app.type("2233");
        app.click("analysisButton");
        for (int column = 0; column < 5; ++column)
            QTRY_VERIFY(app.analysis().verdict(BoardMove::drop(column)));
        QCOMPARE(app.analysis().verdict(BoardMove::drop(3))->label(), "Win in 2");
        QVERIFY(app.shown("balance"));
        app.click("analysisButton");
        QVERIFY(!app.shown("balance"));
    }

    void theGameAndItsAnalysisSurviveAChangeOfLanguage() {
        const auto restore = qScopeGuard([locale = QLocale()] { QLocale::setDefault(locale); });
        Connect4Window app("classic 5x4");
        app.type("2233");
        app.click("analysisButton");
        QTRY_VERIFY(!app.analysis().isBusy());
        app.trigger("deLanguage");
        QCOMPARE(app.moves(), "2233");
        QVERIFY(app.shown<QPushButton>("analysisButton")->isChecked());
        QCOMPARE(app.model().verdict(BoardMove::drop(3))->winnersMoves, 2);
    }

    void undoTakesBackTheReplyToo() {
        Connect4Window app;
        app.type("4");
        QTRY_COMPARE(app.game().ply(), 2);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.game().ply(), 0);
        app.trigger("redo");
        QCOMPARE(app.game().ply(), 2);
    }

    void theMoveListStepsAndPlayGoesOnFromThere() {
        Connect4Window app("classic 7x6");
        app.type("12345");
        app.press(Qt::Key_Home);
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.game().ply(), 1);
        auto* list = app.shown<QTableView>("moves");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(1, 1)).center());
        QCOMPARE(app.game().ply(), 3);
        app.clickCell(7, 3);
        QCOMPARE(app.moves(), "1237");
    }

    void aMistakeIsFoundAndTriedAgain() {
        Connect4Window app("classic 5x4");
        app.type("12121232");
        QTRY_COMPARE(app.text("reason"), "Move 4 decided the game. See why.");
        app.click("nextMistakeButton");
        for (int tries = 0; tries < 8 && app.game().ply() != 7; ++tries)
            app.press(Qt::Key_M);
        QCOMPARE(app.heading(), "A missed win");
        VERIFY_CONTAINS(app.text("reason"), "This move decided the game. Red could have won at once");
        app.click("retryButton");
        app.type("4");
        QTRY_COMPARE(app.heading(), "Not that one");
        app.press(Qt::Key_Return);
        app.type("1");
        QTRY_COMPARE(app.heading(), "That is right");
        QCOMPARE(app.moves(), "12121232");
        app.press(Qt::Key_O);
        QCOMPARE(app.heading(), "Ann wins");
        QCOMPARE(app.records().size(), 2);
        QVERIFY(app.records().first().helped && !app.records().last().helped);
    }

    void aLossToTheComputerIsPutKindlyAndReviewedToItsEnd() {
        Connect4Window app;
        app.paste("12121232");
        QCOMPARE(app.banner().section('\n', 0, 0), "Good try! Congratulations to Easy.");
        QVERIFY(app.shown("newGameButton") && app.shown("playAgainButton"));
        QTRY_VERIFY_WITH_TIMEOUT(app.page().review().isReady(), 60'000);
        app.press(Qt::Key_M);
        for (qsizetype left = app.page().review().mistakePlies().size(); left > 0; --left) {
            QCOMPARE(app.page().review().ply() % 2, 0);
            app.press(Qt::Key_Return);
        }
        VERIFY_CONTAINS(app.text("reason"), "Move 4 by Red decided the game.");
        VERIFY_CONTAINS(app.text("reason"), "A missed win: 1");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.heading(), "Easy wins");
    }

    void aGameIsCopiedAndPasted() {
        Connect4Window app("classic 7x6");
        app.type("4453");
        app.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "4453");
        app.paste("1111111");
        QCOMPARE(app.notice(), "The game was not pasted. Move 7, \"1\": Column 1 is full.");
        app.paste("12");
        app.click("cancel");
        QCOMPARE(app.moves(), "4453");
        app.paste(" 1212121 first\n");
        app.click("leaveGame");
        QCOMPARE(app.heading(), "Ann wins");
        QVERIFY(app.records().isEmpty());
    }

    void aStoredGameOpensFromRecords() {
        Connect4Window app("gravity 7x6");
        app.type("11335577r");
        app.restart();
        app.type("4");
        app.trigger("recordsPage");
        app.trigger("showTables");
        app.click("reviewGameButton");
        app.click("leaveGame");
        QCOMPARE(app.moves(), "11335577r");
        QCOMPARE(app.heading(), "Ann wins");
        QTRY_VERIFY(app.analysis().reviewHasEstimates());
        QCOMPARE(app.records().size(), 1);
    }

    void quittingWhileTheComputerThinksIsSafe() {
        Connect4Window app("gravity 9x9");
        app.click("newGameButton");
        app.pressIn("yellowKind", Qt::Key_Down, 5);
        app.click("start");
        app.type("5");
        QCOMPARE(app.heading(), "Expert is thinking…");
        app.restart();
        QCOMPARE(app.heading(), "Expert is thinking…");
        app.click("undoButton");
        QCOMPARE(app.heading(), "Ann's turn");
    }
};

PARLOR_TEST(Connect4ReviewTest)

} // namespace parlor

#include "Connect4ReviewTest.moc"
