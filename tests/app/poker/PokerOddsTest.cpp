#include "models/poker/odds/OddsReport.h"
#include "models/poker/odds/StatisticsModel.h"
#include "tests/app/TestWindow.h"
#include "tests/support/FullDisk.h"
#include "views/charts/BarChart.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QToolTip>

namespace parlor {

class PokerOddsTest : public QObject {
    Q_OBJECT

    static QTableView* tableOf(const TestWindow& ui) { return ui.shown<QTableView>("oddsTable"); }

    static CategoryCounts shownCounts(const TestWindow& ui) {
        const QAbstractItemModel* model = tableOf(ui)->model();
        CategoryCounts counts;
        for (int row = 0; row < model->rowCount(); ++row)
            counts[handCategories[model->index(row, StatisticsModel::Hand).data(chartValueRole).toInt()]] =
                model->index(row, StatisticsModel::Dealt).data(chartValueRole).toLongLong();
        return counts;
    }

    static void deal(TestWindow& ui, const QString& hands) {
        ui.fill("hands", hands);
        ui.fill("seed", "1721");
        ui.press(Qt::Key_Return);
        QTRY_VERIFY(ui.text("hints").contains("seed 1721"));
    }

    static void dealToTheEnd(TestWindow& ui, const QString& hands) {
        deal(ui, hands);
        QTRY_COMPARE(ui.text("advanceDealButton"), "Deal");
    }

    static void save(TestWindow& ui, const QString& action, const QString& fileName) {
        ui.trigger(action);
        ui.chooseFile(ui.filePath(fileName));
        QTRY_VERIFY2(ui.notice().contains(fileName), qPrintable(ui.notice()));
    }

private slots:
    void cleanup() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void opensOnADealAndRepeatsATypedSeed() {
        TestWindow ui("odds");
        QTRY_COMPARE(shownCounts(ui).total(), 5'000'000);
        dealToTheEnd(ui, "50,000");
        QCOMPARE(shownCounts(ui), HandStream({1721, 5}).count(50'000));
        QVERIFY(tableOf(ui)->parentWidget()->accessibleName().startsWith("The deal looks"));

        ui.shown("cardsPerHand")->setFocus();
        ui.press(Qt::Key_Down);
        QTRY_COMPARE(shownCounts(ui), HandStream({1721, 7}).count(50'000));
        QCOMPARE(ui.shown("convergence")->accessibleName(), "Flush settles on 3.025%");
    }

    void aBadCountKeepsTheResult() {
        TestWindow ui("odds");
        dealToTheEnd(ui, "100");
        ui.fill("hands", "0");
        ui.click("advanceDealButton");
        VERIFY_CONTAINS(ui.notice(), "must be a whole number from 1");
        QCOMPARE(shownCounts(ui).total(), 100);
    }

    void anEndlessDealPausesGoesOnAndStops() {
        TestWindow ui("odds");
        deal(ui, "until stopped");
        QTRY_VERIFY(shownCounts(ui).total() > 5'000'000);
        QTRY_VERIFY(ui.heading().endsWith("hands a second"));
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.text("advanceDealButton"), "Go on");
        const qint64 atPause = shownCounts(ui).total();
        ui.click("advanceDealButton");
        QTRY_VERIFY(shownCounts(ui).total() > atPause);
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.text("advanceDealButton"), "Deal");
    }

    void aChangeOfLanguageKeepsTheRunningDeal() {
        TestWindow ui("odds");
        tableOf(ui)->selectRow(1);
        deal(ui, "until stopped");
        QTRY_VERIFY(shownCounts(ui).total() > 5'000'000);
        const qint64 before = shownCounts(ui).total();
        ui.trigger("deLanguage");
        QVERIFY(shownCounts(ui).total() >= before);
        QTRY_VERIFY(shownCounts(ui).total() > before);
        ui.trigger("enLanguage");
        QCOMPARE(ui.text("advanceDealButton"), "Pause");
        QCOMPARE(ui.text("seed"), "1721");
        QCOMPARE(ui.shown<QComboBox>("hands")->currentText(), "Until stopped");
        QCOMPARE(tableOf(ui)->currentIndex().row(), 1);
    }

    void oneAtATimeShowsEachHandsCards() {
        TestWindow ui("odds");
        ui.shown("pace")->setFocus();
        ui.press(Qt::Key_Home);
        ui.fill("seed", "1721");
        ui.press(Qt::Key_Return);
        QTRY_COMPARE(ui.shown("lastHand")->accessibleName(), "High card, ace");
        VERIFY_CONTAINS(ui.shown("lastHand")->accessibleDescription(), "queen of hearts, king of hearts");
        QCOMPARE(ui.text("advanceDealButton"), "Next hand");
        ui.press(Qt::Key_Return);
        QTRY_COMPARE(shownCounts(ui).total(), 2);
    }

    void tableAndChartsShareASelectionThroughASort() {
        TestWindow ui("odds");
        dealToTheEnd(ui, "1e6");
        tableOf(ui)->setFocus();
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.shown("convergence")->accessibleName(), "Full house settles on 0.1441%");

        QHeaderView* header = tableOf(ui)->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionPosition(StatisticsModel::Exact) + 20, 8});
        QCOMPARE(tableOf(ui)->currentIndex().row(), 3);
        const auto* bars = ui.shown<BarChart>("oddsBars");
        QTest::mouseClick(bars->viewport(), Qt::LeftButton, {}, bars->visualRect(bars->model()->index(0, 0)).center());
        QCOMPARE(tableOf(ui)->currentIndex().row(), 0);
        QVERIFY(ui.shown("convergence")->accessibleName().startsWith("Royal flush"));

        ui.press(Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "This or better\nRoyal flush\t");

        QWidget* line = ui.shown("convergence");
        QTest::mouseMove(ui.window().windowHandle(), line->mapTo(&ui.window(), QPoint(line->width() - 1, 40)));
        QTRY_VERIFY(QToolTip::text().contains("after 1,000,000 hands"));
        QToolTip::hideText();
    }

    void theScaleComesBackAfterARestart() {
        TestWindow ui("odds");
        QTRY_COMPARE(shownCounts(ui).total(), 5'000'000);
        ui.click("scaleButton");
        ui.restart();
        QTRY_COMPARE(shownCounts(ui).total(), 5'000'000);
        QCOMPARE(ui.text("scaleButton"), "linear scale");
    }

    void everyExportIsWritten() {
        TestWindow ui("odds");
        dealToTheEnd(ui, "1000");
        OddsSample sample = OddsSample::empty(5, 1721);
        sample.counts = HandStream({1721, 5}).count(1000);
        save(ui, "exportCsv", "a.csv");
        QCOMPARE(readFile(ui.filePath("a.csv")), oddsReport::csv(sample));
        save(ui, "exportJson", "a.json");
        QCOMPARE(readFile(ui.filePath("a.json")), oddsReport::json(sample));
        save(ui, "oddsBarsSave", "a.png");
        QCOMPARE(QImage(ui.filePath("a.png")).size(), QSize(1600, 960));
        save(ui, "convergenceSave", "a.pdf");
        QVERIFY(readFile(ui.filePath("a.pdf")).trimmed().endsWith("%%EOF"));
        if (FullDisk::isAvailable()) {
            const FullDisk disk(100);
            ui.trigger("exportCsv");
            ui.chooseFile(ui.filePath("a.csv"));
            VERIFY_CONTAINS(ui.notice(), "Cannot save");
            QCOMPARE(readFile(ui.filePath("a.csv")), oddsReport::csv(sample));
        }
    }

    void aSavedLogOpensAgainAndNamesItsBadLines() {
        TestWindow ui("odds");
        dealToTheEnd(ui, "1000");
        const CategoryCounts dealt = shownCounts(ui);
        save(ui, "exportLog", "log.txt");
        writeFile(ui.filePath("log.txt"), readFile(ui.filePath("log.txt")) + "AS AS 2C 3C 4C\n");
        dealToTheEnd(ui, "10");

        ui.press(Qt::Key_O, Qt::ControlModifier);
        ui.chooseFile(ui.filePath("log.txt"));
        QTRY_COMPARE(shownCounts(ui), dealt);
        VERIFY_CONTAINS(ui.text("hints"), "in log.txt");
        QTRY_VERIFY(ui.notice().contains("Line 1001 was left out: AS is there twice"));

        ui.trigger("openHands");
        ui.chooseFile(writeFile(ui.filePath("empty.txt"), ""));
        QTRY_VERIFY(ui.notice().contains("holds no poker hands"));
        QCOMPARE(shownCounts(ui), dealt);
    }

    void closingAsksWhileALogIsSaved() {
        TestWindow ui("odds");
        dealToTheEnd(ui, "1000");
        ui.trigger("exportLog");
        // With no events handled in between, the page cannot have heard that the save is done.
        ui.shown<QLineEdit>("fileNameEdit")->setText(ui.filePath("log.txt"));
        static_cast<QDialog*>(ui.shown<QFileDialog>())->accept();
        QVERIFY(!ui.window().close());
        ui.click("stopSaving");
        QTRY_VERIFY(!ui.window().isVisible());
    }
};

PARLOR_TEST(PokerOddsTest)

} // namespace parlor

#include "PokerOddsTest.moc"
