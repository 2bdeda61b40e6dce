#include "tests/app/TestWindow.h"

#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>

namespace parlor {

class GuessPageTest : public QObject {
    Q_OBJECT

    /// A round from 1 to 20, in which the secret is 13 and 1 has been guessed.
    static void storeRound(Profile& profile) {
        storeState(profile, "guess", {{"range", "1 20"}, {"secret", "13"}, {"turns", "1:2"}});
    }

    static void clickTile(TestWindow& app, int number) {
        const auto* board = app.shown<QTableView>("numberBoard");
        const QModelIndex tile = board->model()->index((20 - number) / 5, (number - 1) % 5);
        QTest::mouseClick(board->viewport(), Qt::LeftButton, {}, board->visualRect(tile).center());
        app.settle();
    }

    static int askedNumber(const TestWindow& app) {
        return QRegularExpression("\\d+").match(app.text("guessPrompt")).captured().toInt();
    }

private slots:
    void thePersonFindsTheSecretAndIsRecorded() {
        TestWindow app("guess");
        app.type("abc");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text("guessRemark"), "from 1 to 100");
        int guesses = 0;
        for (int low = 1, high = 100; !app.shown("playAgain") && guesses < 7; ++guesses) {
            const int guess = (low + high) / 2;
            app.type(QString::number(guess));
            app.press(Qt::Key_Return);
            if (app.text("guessPrompt").contains("Lower!"))
                high = guess - 1;
            else
                low = guess + 1;
        }
        VERIFY_CONTAINS(app.heading(), QString("You got it in %1 guess").arg(guesses));
        QCOMPARE(app.profile().records().standing(PlayerName::anonymous(), RecordKind("guess"), "1 100").lowestScore,
                 guesses);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("guessPrompt"), "What is your first guess?");
    }

    void aChildClicksTheBoardAndWinsStars() {
        TestWindow app("guess", storeRound);
        const QRect board = app.shown("numberBoard")->geometry();
        clickTile(app, 10);
        QCOMPARE(app.text("guessPrompt"), "↑ Higher!");
        clickTile(app, 4);
        VERIFY_CONTAINS(app.text("guessRemark"), "already know that it is higher than 10");
        QCOMPARE(app.shown("numberBoard")->geometry(), board);
        for (const int number : {20, 19, 18, 13})
            clickTile(app, number);
        QCOMPARE(app.heading(), "You got it in 6 guesses!");
        QCOMPARE(app.shown("stars")->accessibleName(), "2 stars out of 3.");
        clickTile(app, 2);
        QCOMPARE(app.text("guessPrompt"), "Yes, it is 13!");

        QVERIFY(!app.shown("guessChart"));
        app.click("whyHalvingButton");
        const QAbstractItemModel* replay = app.shown<QTableView>("replay")->model();
        QCOMPARE(replay->index(5, 0).data(), "13: correct");
        QCOMPARE(replay->index(3, 1).data(), "13: correct");
        QVERIFY(app.shown("guessChart"));
    }

    void theBoardIsPlayedByKeys() {
        TestWindow app("guess", storeRound);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Space})
            app.press(key);
        QCOMPARE(app.text("guessRemark"), "My number is higher than 12.");
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Return);
        QCOMPARE(app.shown("stars")->accessibleName(), "3 stars out of 3.");
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("guessPrompt"), "What is your first guess?");
    }

    void aRangeIsOneClickAwayAndTheChosenOneCostsNoRound() {
        TestWindow app("guess", storeRound);
        for (const char* chosen : {"upTo20Button", "personGuessesButton"}) {
            app.click(chosen);
            QVERIFY(app.shown<QPushButton>(chosen)->isChecked());
            QCOMPARE(app.text("guessRemark"), "My number is higher than 1.");
        }
        app.click("upTo1000Button");
        VERIFY_CONTAINS(app.heading(), "from 1 to 1,000");
        QVERIFY(app.shown("numberLine") && !app.shown("numberBoard"));
        QVERIFY(!app.shown<QPushButton>("upTo20Button")->isChecked());
        app.fill("rangeField", "1 2000000000");
        app.press(Qt::Key_Return);
        app.click("liarsGameButton");
        VERIFY_CONTAINS(app.notice(), "billion");
        QVERIFY(!app.shown<QPushButton>("liarsGameButton")->isChecked());
    }

    void theComputerGuessesAcrossARestart() {
        TestWindow app("guess");
        app.click("computerGuessesButton");
        app.press(Qt::Key_Down);
        app.click("higher");
        app.restart();
        QCOMPARE(app.text("guessPrompt"), "Is it 37?");
        app.press(Qt::Key_Backspace);
        app.click("correct");
        QCOMPARE(app.text("guessPrompt"), "Your number is 25");
    }

    void aLieIsSurvivedAndPointedOut() {
        TestWindow app("guess");
        app.click("liarsGameButton");
        for (int turn = 1; !app.shown("playAgain") && turn <= 11; ++turn)
            app.type((42 > askedNumber(app)) != (turn == 3) ? "y" : "n");
        QCOMPARE(app.text("guessPrompt"), "Your number is 42");
        QVERIFY(app.text("guessRemark").endsWith(" 3."));
        app.fill("guessField", "99");
        app.press(Qt::Key_Return);
        QCOMPARE(app.heading(), "More lies than we agreed");
    }

    void theRangeIsTypedOrRead() {
        TestWindow app("guess");
        app.fill("rangeField", "1 to 2.5");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.notice(), "fraction");
        VERIFY_CONTAINS(app.heading(), "from 1 to 100");
        app.fill("rangeField", "-5--1");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.heading(), "from -5 to -1");
        QCOMPARE(app.notice(), "");
        app.press(Qt::Key_O, Qt::ControlModifier);
        app.chooseFile(writeFile(app.filePath("range.txt"), "My range\r\n1\r\n1000\r\n"));
        VERIFY_CONTAINS(app.heading(), "from 1 to 1,000");
    }
};

PARLOR_TEST(GuessPageTest)

} // namespace parlor

#include "GuessPageTest.moc"
