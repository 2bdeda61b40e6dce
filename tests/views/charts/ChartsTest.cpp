#include "tests/support/TestSupport.h"
#include "views/charts/BarChart.h"
#include "views/charts/LineChart.h"

#include <QStandardItemModel>

namespace parlor {

class ChartsTest : public QObject {
    Q_OBJECT

    static void fill(QStandardItemModel& model, const QList<double>& values) {
        for (int row = 0; row < values.size(); ++row) {
            model.appendRow({new QStandardItem(QString::number(row)), new QStandardItem});
            model.item(row, 0)->setData(row, chartValueRole);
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
};

PARLOR_TEST(ChartsTest)

} // namespace parlor

#include "ChartsTest.moc"
