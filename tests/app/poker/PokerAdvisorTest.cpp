#include "tests/app/TestWindow.h"
#include "views/common/print/PrintPreview.h"
#include "views/poker/CardPainter.h"

#include <QAction>
#include <QPainter>
#include <QTableView>

namespace parlor {

class PokerAdvisorTest : public QObject {
    Q_OBJECT

    static void clickCell(TestWindow& ui, const QString& name, int row, int column) {
        const auto* view = ui.shown<QTableView>(name);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, column)).center());
        ui.settle();
    }

    static QString selectedHold(const TestWindow& ui) {
        return ui.shown<QTableView>("holds")->selectionModel()->selectedRows().value(0).data().toString();
    }

    static QString payback(const TestWindow& ui) { return ui.shown("payTable")->parentWidget()->accessibleName(); }

private slots:
    void theFirstHandComesBackUntouched() {
        TestWindow ui("advisor");
        const QString hand = ui.shown<QLineEdit>()->text();
        QCOMPARE(hand.split(' ').size(), 5);
        ui.restart();
        QCOMPARE(ui.shown<QLineEdit>()->text(), hand);
    }

    void aTypedHandGetsAllItsHolds() {
        TestWindow ui("advisor");
        ui.press(Qt::Key_T, Qt::ControlModifier);
        ui.type("10s js 3s qs ks");
        QCOMPARE(ui.heading(), "Hold 10♠ J♠ Q♠ K♠");
        QCOMPARE(ui.shown<QTableView>("holds")->model()->rowCount(), 32);
        QCOMPARE(selectedHold(ui), "TS JS QS KS");

        clickCell(ui, "hand", 0, 2);
        QCOMPARE(selectedHold(ui), "TS JS 3S QS KS");
        ui.press(Qt::Key_1);
        ui.press(Qt::Key_Right);
        ui.press(Qt::Key_Space);
        QCOMPARE(selectedHold(ui), "JS 3S KS");

        ui.fill("typedHand", "as as");
        ui.press(Qt::Key_Return);
        VERIFY_CONTAINS(ui.notice(), "AS is there twice");
    }

    void cardsArePickedFromTheDeckOrDealt() {
        TestWindow ui("advisor");
        ui.fill("typedHand", "");
        QVERIFY(ui.shown("whyNoHolds"));
        for (int suit = 0; suit < 4; ++suit)
            clickCell(ui, "deck", suit, 12);
        ui.press(Qt::Key_Left);
        ui.press(Qt::Key_Space);
        QCOMPARE(ui.text("typedHand"), "AC AD AH AS KS");
        QCOMPARE(ui.heading(), "Hold all five");
        clickCell(ui, "hand", 0, 1);
        clickCell(ui, "deck", 0, 0);
        QCOMPARE(ui.text("typedHand"), "AC 2C AH AS KS");

        ui.click("advanceAdvisorButton");
        const QString dealt = ui.text("typedHand");
        QCOMPARE(dealt.size(), 14);
        QVERIFY(dealt != "AC AD AH AS KS");
        ui.restart();
        QCOMPARE(ui.text("typedHand"), dealt);
    }

    void theReturnFollowsAnEditedPayTable() {
        TestWindow ui("advisor");
        QTRY_COMPARE(payback(ui), "Perfect play returns 99.543904%");
        const QString hand = ui.text("typedHand");
        clickCell(ui, "payTable", 4, 1);
        ui.type("5");
        ui.press(Qt::Key_Return);
        QTRY_COMPARE(payback(ui), "Perfect play returns 98.449808%");
        QCOMPARE(ui.text("typedHand"), hand);
        ui.restart();
        QCOMPARE(ui.shown<QTableView>("payTable")->model()->index(4, 1).data(), 5);
        ui.trigger("jacks-or-better 8/5");
        QTRY_COMPARE(payback(ui), "Perfect play returns 97.298434%");
    }

    void practiceGradesHoldsAndKeepsTheirCost() {
        TestWindow ui("advisor", [](Profile& profile) {
            storeState(profile, "advisor", {{"practice", true}, {"hand", "TS JS 3S QS KS"}});
        });
        QVERIFY(!ui.shown("holds"));
        ui.type("12345");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.heading(), "There is a better hold");
        VERIFY_CONTAINS(ui.text("verdict"), "pays 13.5532 more");
        QCOMPARE(selectedHold(ui), "TS JS 3S QS KS");
        const GameRecord mistake = ui.profile().records().games(RecordKind("draw-practice"), 9).value(0);
        QCOMPARE(mistake.variant, "9/6");
        QCOMPARE(mistake.detail, "TS JS 3S QS KS / TS JS 3S QS KS");
        QCOMPARE(mistake.results.value(0).outcome, Outcome::Loss);
        QCOMPARE(mistake.results.value(0).score, 919 / 47.0 - 6);

        ui.press(Qt::Key_Return);
        QCOMPARE(ui.heading(), "Which cards would you hold?");
        storeState(ui.profile(), "advisor", {{"practice", true}, {"hand", "9S 9H 9D 9C 2S"}});
        ui.restart();
        ui.type("1234");
        ui.click("advanceAdvisorButton");
        QCOMPARE(ui.heading(), "That is the best hold");
        VERIFY_CONTAINS(ui.text("practiceStanding"), "Best hold in 1 of 2");

        ui.click("practiceButton");
        QVERIFY(ui.shown("deck"));
        QCOMPARE(ui.profile().records().games(RecordKind("draw-practice"), 9).size(), 2);
    }

    void theChosenHoldIsComparedWithTheBestWhichStaysInView() {
        TestWindow ui("advisor");
        ui.fill("typedHand", "2H 5H 8H TH 5C");
        VERIFY_CONTAINS(ui.text("reason"), "9 of 47 cards make it, which is worth 1.15 against 0.82 for a low pair.");
        QVERIFY(!ui.shown("pinnedBestHold"));
        clickCell(ui, "hand", 0, 4);
        VERIFY_CONTAINS(ui.text("reason"), "1.15 against 0.00 for your choice");
        QVERIFY(ui.shown("pinnedBestHold"));
        QTest::mouseClick(ui.shown("pinnedBestHold"), Qt::LeftButton);
        QCOMPARE(selectedHold(ui), "2H 5H 8H TH");
    }

    void jokerPokerHasAJokerAndComesBack() {
        TestWindow ui("advisor");
        ui.fill("typedHand", "2S KS QS JS 4D");
        QVERIFY(!ui.shown("joker"));
        ui.trigger("joker-poker 20/7/5");
        ui.click("joker");
        QCOMPARE(ui.heading(), "Hold Joker K♠ Q♠ J♠");
        ui.restart();
        QCOMPARE(ui.text("typedHand"), "Joker KS QS JS 4D");
        QTRY_COMPARE(payback(ui), "Perfect play returns 100.646297%");
    }

    void theStrategyCardPrints() {
        TestWindow ui("advisor");
        ui.trigger("showStrategy");
        QTRY_VERIFY_WITH_TIMEOUT(ui.shown("printStrategyButton")->isEnabled(), 120'000);
        VERIFY_CONTAINS(ui.text("strategySummary"), "Following this card returns 99.5");
        ui.press(Qt::Key_P, Qt::ControlModifier);
        const QString path = ui.filePath("card.pdf");
        ui.shown<PrintPreview>()->save(path);
        QTRY_VERIFY(QFile::exists(path));
        QVERIFY(readFile(path).contains("/Count 1\n"));
    }

    void practiceEndsWithAReviewAndDealsLikeTheMistakes() {
        TestWindow ui("advisor", [](Profile& profile) {
            storeState(profile, "advisor", {{"payTable", "8/5"}, {"practice", true}, {"hand", "2H 5H 8H TH 5C"}});
        });
        ui.type("25");
        ui.press(Qt::Key_Return);
        ui.click("practiceButton");
        ui.restart();
        QCOMPARE(ui.shown<QTableView>("missedKinds")->model()->index(0, 0).data(), "Four to a flush");
        ui.press(Qt::Key_Return);
        ui.type("1234");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.heading(), "That is the best hold");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.shown<QTableView>("mistakes")->model()->index(0, 3).data(), "Solved");
        QCOMPARE(ui.profile().records().games(RecordKind("draw-practice"), 9).size(), 1);

        ui.press(Qt::Key_R, Qt::ControlModifier);
        ui.trigger("dealOwnMistakes");
        ui.press(Qt::Key_Return);
        VERIFY_CONTAINS(ui.text("reason"), "Keep four to a flush");
    }

    void cardsAreSharpAtAnyRatioAndTakeFourColours() {
        const CardPainter cards;
        const auto pipOf = [&cards](int pixelRatio) {
            QImage image(QSize(100, 140) * pixelRatio, QImage::Format_RGB32);
            image.setDevicePixelRatio(pixelRatio);
            QPainter painter(&image);
            cards.paintFace(painter, {0, 0, 100, 140}, Card("5D"));
            // The pixels across the large pip that are neither paper nor ink.
            const QColor ink = image.pixelColor(QPoint(62, 101) * pixelRatio);
            int blurred = 0;
            for (int x = 30 * pixelRatio; x < 95 * pixelRatio; ++x) {
                const QColor pixel = image.pixelColor(x, 110 * pixelRatio);
                blurred += pixel != ink && pixel != Qt::white ? 1 : 0;
            }
            return std::pair(ink, blurred);
        };
        QVERIFY(pipOf(1).first.red() > pipOf(1).first.blue());
        QVERIFY(pipOf(4).second <= 6);
        cards.fourColoursAction()->trigger();
        QVERIFY(pipOf(1).first.blue() > pipOf(1).first.red());
    }
};

PARLOR_TEST(PokerAdvisorTest)

} // namespace parlor

#include "PokerAdvisorTest.moc"
