#include "tests/app/TestWindow.h"

#include <QComboBox>
#include <QRegularExpression>

namespace parlor {

class GuessPageTest : public QObject {
    Q_OBJECT

    static void chooseMode(TestWindow& app, int mode) {
        for (int step = 0; step < mode; ++step) {
            app.shown("guessMode")->setFocus();
            app.press(Qt::Key_Down);
        }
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
            if (app.text("guessPrompt").contains("too high"))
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

    void theComputerGuessesAcrossARestart() {
        TestWindow app("guess");
        chooseMode(app, 1);
        app.type("hl");
        app.restart();
        QCOMPARE(app.text("guessPrompt"), "Is it 37?");
        app.press(Qt::Key_Backspace);
        app.click("correct");
        QCOMPARE(app.text("guessPrompt"), "Your number is 25");
    }

    void aLieIsSurvivedAndPointedOut() {
        TestWindow app("guess");
        chooseMode(app, 2);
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
