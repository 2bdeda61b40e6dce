#include "models/poker/lab/WhatIfModel.h"
#include "models/poker/lab/tally/ClassTallies.h"
#include "models/poker/odds/StatisticsModel.h"
#include "tests/app/TestWindow.h"
#include "views/charts/ChartView.h"
#include "views/common/print/PrintPreview.h"
#include "views/poker/DeckPicker.h"

#include <QClipboard>
#include <QHeaderView>
#include <QTabBar>

namespace parlor {

class PokerLabTest : public QObject {
    Q_OBJECT

    enum Tab { Deal, Why, Runs, WhatIf, Fair, Class };

    static void open(TestWindow& ui, Tab tab) {
        while (ui.shown<QTabBar>("labTabs")->currentIndex() != tab)
            ui.press(Qt::Key_PageDown, Qt::ControlModifier);
    }

    static QString cell(const TestWindow& ui, const QString& table, int row, int column) {
        return ui.shown<QTableView>(table)->model()->index(row, column).data().toString();
    }

    static void pick(const TestWindow& ui, const QString& deckName, const QStringList& cards) {
        const auto* deck = ui.shown<DeckPicker>(deckName);
        for (const QString& card : cards)
            QTest::mouseClick(deck->viewport(), Qt::LeftButton, {},
                              deck->visualRect(deck->indexOf(Card(card))).center());
    }

private slots:
    void cleanup() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void digitsDealAfterASeedWasTyped() {
        TestWindow ui("odds");
        ui.fill("seed", "7");
        ui.press(Qt::Key_G, Qt::ControlModifier);
        ui.type("2");
        QCOMPARE(ui.text("seed"), "7");
        QTRY_VERIFY(ui.text("hints").startsWith("10 hands"));
    }

    void aClassGuessesDealsAndIsShown() {
        TestWindow ui("odds");
        ui.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(cell(ui, "oddsTable", 1, StatisticsModel::Exact), "?");
        ui.click("dealMore100Button");
        ui.type("12");
        QTRY_VERIFY(ui.text("hints").startsWith("111 hands dealt"));
        QCOMPARE(ui.text("scaleButton"), "linear scale");
        QCOMPARE(ui.shown("convergence")->accessibleName(), "Flush settles on ?");
        open(ui, Why);
        QVERIFY(ui.shown("cover") && !ui.shown("whyChance"));
        ui.click("revealButton");
        QVERIFY(ui.shown("whyChance"));
        open(ui, Deal);
        QCOMPARE(cell(ui, "oddsTable", 1, StatisticsModel::Expected), "46.9");
    }

    void whyExplainsTheSelectedCategory() {
        TestWindow ui("odds");
        open(ui, Why);
        ui.press(Qt::Key_Down);
        VERIFY_CONTAINS(ui.text("whyCount"), "C(13,1) × C(4,3) × C(12,1) × C(4,2) = 3,744 hands");
        QCOMPARE(ui.text("whyChance"), "The chance is 6/4,165, or 0.1441%, or 1 in 694.");
        ui.shown("whySubject")->setFocus();
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.text("whyCount"), "3,473,184 hands, of 133,784,560 in all");
        QVERIFY(!ui.shown("whySteps") && !ui.shown("exampleHands")->accessibleDescription().isEmpty());
    }

    void runsStartAtOnceAndRefuseABadNumber() {
        TestWindow ui("odds");
        open(ui, Runs);
        QTRY_VERIFY(ui.shown("runRanges")->accessibleName().endsWith("of 1,000 runs"));
        ui.fill("runCount", "-3");
        ui.press(Qt::Key_Return);
        VERIFY_CONTAINS(ui.notice(), "number of runs");
        ui.fill("runCount", "50");
        ui.press(Qt::Key_Return);
        QTRY_VERIFY(ui.text("hints").startsWith("50 runs of 1,000 hands"));
    }

    void whatIfFollowsPickedAndTypedCards() {
        TestWindow ui("odds");
        open(ui, WhatIf);
        QCOMPARE(cell(ui, "whatIfTable", 5, WhatIfModel::Count), "480");
        pick(ui, "whatIfDeck", {"AS", "KS", "2S"});
        QCOMPARE(ui.text("knownCards"), "AS KS");
        QCOMPARE(cell(ui, "whatIfTable", 5, WhatIfModel::Count), "34");
        ui.fill("deadCards", "sk");
        VERIFY_CONTAINS(ui.text("whatIfFault"), "KS cannot be both");
        ui.trigger("deLanguage");
        QCOMPARE(ui.text("deadCards"), "sk");
    }

    void aRiggedDeckIsKeptSecretAndCaught() {
        TestWindow ui("odds");
        open(ui, Fair);
        ui.click("rigDeckButton");
        pick(ui, "rigDeck", {"AC", "AD", "AH", "AS"});
        ui.press(Qt::Key_Return);
        ui.type("444");
        QVERIFY(ui.text("hints").startsWith("30,000 hands") && !ui.text("fairText").contains("♠"));
        ui.click("guessRiggedButton");
        QTRY_COMPARE(ui.shown("fairQuestion")->accessibleName(), "Right: the deck was rigged");
        VERIFY_CONTAINS(ui.text("fairText"), "Taken out: A♣ A♦ A♥ A♠. It takes about");
        VERIFY_CONTAINS(ui.text("fairText"), "does not look fair");
    }

    void talliesAreTypedPastedKeptAndSaved() {
        TestWindow ui("odds");
        open(ui, Class);
        for (const char* count : {"26", "20", "-4"}) {
            ui.type(count);
            ui.press(Qt::Key_Return);
        }
        VERIFY_CONTAINS(ui.text("tallyMessage"), "Group 1, Two pair: \"-4\" is negative");
        QApplication::clipboard()->setText("\tPair\tHigh card\nWindow\t22\t24\n");
        ui.press(Qt::Key_V, Qt::ControlModifier);
        ui.restart();
        open(ui, Class);
        QCOMPARE(cell(ui, "tallyTable", 2, ClassTallies::FirstGroup), "-4");
        QCOMPARE(cell(ui, "tallyTable", ClassTallies::HandsRow, ClassTallies::Total), "92");

        ui.press(Qt::Key_O, Qt::ControlModifier);
        ui.chooseFile(writeFile(ui.filePath("bad.csv"), "pair,1\nflush,2\nfool house,3\n"));
        VERIFY_CONTAINS(ui.notice(), "\"fool house\" is not a kind of hand");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        ui.chooseFile(ui.filePath("class.csv"));
        VERIFY_CONTAINS(readFile(ui.filePath("class.csv")), "Window,24,22,0");
    }

    void theHandsStayNamedBesideManyGroups() {
        TestWindow ui("odds");
        open(ui, Class);
        QApplication::clipboard()->setText("Pair" + QString("\t1200").repeated(30));
        ui.press(Qt::Key_V, Qt::ControlModifier);
        ui.press(Qt::Key_End);
        const auto* table = ui.shown<QTableView>("tallyTable");
        QTRY_VERIFY(table->columnViewportPosition(ClassTallies::Total) < 0);
        QVERIFY(table->verticalHeader()->isVisible());
        QCOMPARE(table->model()->headerData(1, Qt::Vertical), "Pair");
    }

    void noRowLiesUnderTheTitles() {
        TestWindow ui("odds");
        ui.trigger("deLanguage");
        open(ui, WhatIf);
        pick(ui, "whatIfDeck", {"7C", "8C"});
        const auto* table = ui.shown<QTableView>("whatIfTable");
        for (int width = 900; width < 1000; width += 8) {
            ui.window().resize(width, 600);
            ui.settle();
            QCOMPARE(table->viewport()->y(), table->horizontalHeader()->height());
        }
    }

    void everyTabHasAReportOfOnePage() {
        TestWindow ui("odds");
        for (const Tab tab : {Deal, Why, Runs, WhatIf, Fair, Class}) {
            open(ui, tab);
            ui.trigger("saveReport");
            ui.chooseFile(ui.filePath(QString::number(tab)));
            const QByteArray pdf = readFile(ui.filePath(QString::number(tab) + ".pdf"));
            QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Count 1\n"));
        }
        ui.press(Qt::Key_P, Qt::ControlModifier);
        ui.click("savePages");
        ui.chooseFile(ui.filePath("previewed"));
        QTRY_VERIFY(!ui.shown<PrintPreview>());
        VERIFY_CONTAINS(ui.notice(), "previewed.pdf");
    }
};

PARLOR_TEST(PokerLabTest)

} // namespace parlor

#include "PokerLabTest.moc"
