#include "tests/app/TestWindow.h"
#include "views/common/style/Theme.h"
#include "views/poker/DeckPicker.h"

#include <QClipboard>
#include <QTabBar>

namespace parlor {

class EquityPageTest : public QObject {
    Q_OBJECT

    static void clickCell(QAbstractItemView& view, const QModelIndex& index) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    }

    static void pick(TestWindow& app, const char* card) {
        auto* deck = app.shown<DeckPicker>("deck");
        clickCell(*deck, deck->indexOf(Card(card)));
    }

private slots:
    void opensOnAnExampleAndDealsTheNextCard() {
        TestWindow app("equity");
        QTRY_COMPARE(app.heading(), "Player 2 is ahead with 74.4%");
        VERIFY_CONTAINS(app.text("detailSentence"), "8 of the 45");
        VERIFY_CONTAINS(app.shown("outs")->accessibleName(), "three of hearts");
        pick(app, "3s");
        QCOMPARE(app.text("boardCards"), "2h 7h Qc 3s");
        QTRY_COMPARE(app.heading(), "Player 2 is ahead with 84.1%");
        app.shown<QTabBar>("detailTabs")->setCurrentIndex(1);
        VERIFY_CONTAINS(app.text("detailSentence"), "46.2% → 25.6% → 15.9%");
        app.shown<QTabBar>("detailTabs")->setCurrentIndex(4);
        VERIFY_CONTAINS(app.text("callVerdict"), "does not pay");
        app.fill("toCall", "10");
        VERIFY_CONTAINS(app.text("callVerdict"), "gains 7.5");

        app.restart("equity");
        QTRY_COMPARE(app.heading(), "Player 2 is ahead with 84.1%");
        app.shown<QTabBar>("detailTabs")->setCurrentIndex(4);
        QCOMPARE(app.text("toCall"), "10");
    }

    void textGridAndSliderFollowEachOther() {
        TestWindow app("equity");
        app.fill("player1", "AA,AKs");
        auto* grid = app.shown<QTableView>("rangeGrid");
        QCOMPARE(grid->model()->index(0, 1).data(Qt::CheckStateRole).toInt(), Qt::Checked);
        clickCell(*grid, grid->model()->index(1, 1));
        QCOMPARE(app.text("player1"), "KK+,AKs");
        app.shown("player1")->setFocus();
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Space);
        QCOMPARE(app.text("player1"), "QQ+,AKs,KQs");
        app.shown("bestHands")->setFocus();
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right})
            app.press(key);
        QCOMPARE(app.text("player1"), "88+");
        QCOMPARE(app.text("pickerRemark"), "best 3%");
    }

    void aClearedPageIsFilledByKeysFromTheFirstPlayerOn() {
        TestWindow app("equity");
        app.trigger("clearEquity");
        QCOMPARE(app.shown("problem")->foregroundRole(), roleOf(Tone::Normal));
        app.press(Qt::Key_Return);
        for (int card = 0; card < 4; ++card) {
            app.press(Qt::Key_Space);
            app.press(Qt::Key_Right);
        }
        QCOMPARE(app.text("player1"), "2c3c");
        QCOMPARE(app.text("player2"), "4c5c");
        QTRY_VERIFY(app.heading().startsWith("Player 2 is ahead"));
    }

    void badInputIsNamedAndKept() {
        TestWindow app("equity");
        app.fill("player2", "22-55,AX,KK");
        VERIFY_CONTAINS(app.text("problem"), "Player 2: \"AX\"");
        QCOMPARE(app.shown("problem")->foregroundRole(), roleOf(Tone::Bad));
        QVERIFY(!app.shown("equityBars"));
        app.restart("equity");
        QCOMPARE(app.text("player2"), "22-55,AX,KK");
        app.fill("player2", "AhQd");
        VERIFY_CONTAINS(app.text("problem"), "twice");
        app.fill("player2", "QQ");
        app.fill("boardCards", "2c 3c");
        VERIFY_CONTAINS(app.text("problem"), "3, 4 or 5");
        app.trigger("equityExample");
        QTRY_VERIFY(app.shown("equityBars"));
    }

    void aLongCountIsMarkedAndStops() {
        TestWindow app("equity");
        app.trigger("clearEquity");
        app.fill("player1", "22+,A2+,K2+");
        app.fill("player2", "random");
        app.click("addEquityPlayerButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.heading().startsWith("Player 1 is ahead with about"), 60'000);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.text("countButton"), "Count");
        app.click("removePlayer3");
        QTRY_VERIFY_WITH_TIMEOUT(!app.heading().contains("about"), 60'000);
    }

    void figuresLeaveAsTextFileAndPicture() {
        TestWindow app("equity");
        QTRY_VERIFY(app.shown("nextCards"));
        app.trigger("copyEquities");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Player 1\t0.2555555");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "3♠\t0.159090");
        app.trigger("exportEquities");
        app.chooseFile(app.filePath("equity.csv"));
        VERIFY_CONTAINS(QString::fromUtf8(readFile(app.filePath("equity.csv"))), "Player 2,0.744444444444,");
        app.trigger("nextCardsCopy");
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
    }
};

PARLOR_TEST(EquityPageTest)

} // namespace parlor

#include "EquityPageTest.moc"
