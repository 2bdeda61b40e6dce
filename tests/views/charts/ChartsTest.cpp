#include "tests/support/TestSupport.h"
#include "views/charts/BarChart.h"
#include "views/charts/ChartMenu.h"
#include "views/charts/ChartScreen.h"
#include "views/charts/LineChart.h"

#include <QClipboard>
#include <QPointer>
#include <QStandardItemModel>
#include <QToolTip>

namespace parlor {

class ChartsTest : public QObject {
    Q_OBJECT

    static void fill(QStandardItemModel& model, const QList<double>& values) {
        for (int row = 0; row < values.size(); ++row) {
            model.appendRow({new QStandardItem(QString::number(row)), new QStandardItem});
            model.item(row, 0)->setData(row, chartValueRole);
            model.item(row, 1)->setText(QString::number(values[row]));
            model.item(row, 1)->setData(values[row], chartValueRole);
        }
    }

private slots:
    void axesMarkRoundValues() {
        QCOMPARE(Axis(AxisScale::Linear, 0, 489).rounded(6).ticks(6), (QList<double>{0, 100, 200, 300, 400, 500}));
        QCOMPARE(Axis(AxisScale::Logarithmic, 3, 700).rounded(6).ticks(6), (QList<double>{1, 10, 100, 1000}));
        QCOMPARE(Axis(AxisScale::Logarithmic, 1, 1e6).ticks(4), (QList<double>{1, 100, 1e4, 1e6}));
    }

    void axesPlaceValues() {
        QCOMPARE(Axis(AxisScale::Logarithmic, 1, 100).position(10), 0.5);
        QCOMPARE(Axis(AxisScale::Logarithmic, 1, 100).position(0), 0.0);
        QCOMPARE(Axis(AxisScale::Linear, 5, 5).position(5), 0.0);
    }

    void largeNumbersAreShortened() {
        QCOMPARE(Axis::compactNumber(1500), "1.5k");
        QCOMPARE(Axis::compactNumber(999'999), "1M");
    }

    void aBarIsSelectedByMouseAndKeys() {
        QStandardItemModel model;
        fill(model, {1, 5, 3});
        BarChart chart({}, Qt::Horizontal);
        chart.setModel(&model);
        chart.resize(300, 200);
        chart.show();
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.visualRect(model.index(1, 1)).center());
        QVERIFY(chart.selectionModel()->isRowSelected(1));
        QTest::keyClick(&chart, Qt::Key_Down);
        QVERIFY(chart.selectionModel()->isRowSelected(2));
        QVERIFY(!chart.selectionModel()->isRowSelected(1));
    }

    void aLineNamesThePointNearestAClick() {
        QStandardItemModel model;
        fill(model, {1, 5, 3});
        LineChart chart(&model, {});
        chart.resize(300, 200);
        chart.show();
        const QSignalSpy clicks(&chart, &LineChart::rowClicked);
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, {280, 10});
        QCOMPARE(clicks.value(0), QVariantList{2});
    }

    void theKeyTakesRoomOnlyWhereThereIsSome() {
        const ChartKey key{"Hands", "Share", {{ChartSign::Bar, "dealt"}, {ChartSign::Tick, "exact"}}};
        const QRectF roomy(0, 0, 600, 300);
        QVERIFY(key.plotArea(roomy, {}).left() > 0);
        QVERIFY(key.plotArea(roomy, {}).bottom() < 300);
        QCOMPARE(key.plotArea({0, 0, 600, 44}, {}), QRectF(0, 0, 600, 44));
        QCOMPARE(ChartKey().plotArea(roomy, {}), roomy);
    }

    void aValueIsShownOnHoverAndByKeys() {
        QStandardItemModel model;
        fill(model, {1, 5, 3});
        model.item(2, 1)->setToolTip("<b>three");
        BarChart chart({}, Qt::Vertical);
        chart.setModel(&model);
        chart.setAxisTitles("Across", "Up");
        chart.resize(400, 300);
        chart.show();
        QVERIFY(QTest::qWaitForWindowActive(&chart));
        QTest::mouseMove(chart.windowHandle(), chart.visualRect(model.index(1, 1)).center());
        QTRY_COMPARE(QToolTip::text(), "1: 5");
        QTest::keyClick(&chart, Qt::Key_End);
        VERIFY_CONTAINS(QToolTip::text(), "&lt;b&gt;three");
        QToolTip::hideText();
    }

    void aChartGoesToTheClipboardAndTheWholeScreen() {
        QStandardItemModel model;
        fill(model, {1, 5, 3});
        BarChart chart({}, Qt::Horizontal);
        chart.setModel(&model);
        chart.show();
        ChartMenu::of(chart)->findChild<QAction*>("Copy")->trigger();
        QCOMPARE(QGuiApplication::clipboard()->image().size(), pictureOf(chart).image().size());

        ChartMenu::of(chart)->findChild<QAction*>("FullScreen")->trigger();
        const QPointer<ChartScreen> screen = chart.findChild<ChartScreen*>();
        QVERIFY(screen->isFullScreen());
        QTest::keyClick(screen, Qt::Key_End);
        QCOMPARE(screen->accessibleDescription(), "2: 3");
        QTest::keyClick(screen, Qt::Key_Escape);
        QTRY_VERIFY(!screen);
    }
};

PARLOR_TEST(ChartsTest)

} // namespace parlor

#include "ChartsTest.moc"
