#include "models/poker/odds/ConvergenceModel.h"
#include "models/poker/odds/DealOrder.h"
#include "models/poker/odds/LiveDeal.h"
#include "models/poker/odds/StatisticsModel.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class PokerItemModelsTest : public QObject {
    Q_OBJECT

    static QString textAt(const QAbstractItemModel& model, int row, int column) {
        return model.index(row, column).data().toString();
    }
    static double numberAt(const QAbstractItemModel& model, int row, int column) {
        return model.index(row, column).data(PokerItemModel::NumberRole).toDouble();
    }

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void statisticsShowDealtBesideExact() {
        StatisticsModel model;
        const QAbstractItemModelTester tester(&model);
        OddsSample sample = OddsSample::empty(5);
        sample.counts[HandCategory::HighCard] = 1998;
        sample.counts[HandCategory::Flush] = 2;
        model.setSample(sample);
        QStringList flush;
        for (int column = 0; column < model.columnCount(); ++column)
            flush.append(textAt(model, 5, column));
        QCOMPARE(flush,
                 (QStringList{"Flush", "2", "3.9", "0.1000%", "0.027 – 0.364%", "0.1965%", "1 in 509", "0.3661%"}));
        QCOMPARE(textAt(model, 9, StatisticsModel::Interval), "0 – 0.192%");
        QCOMPARE(textAt(model, 9, StatisticsModel::Exact), "0.0001539%");
        QCOMPARE(textAt(model, 9, StatisticsModel::Odds), "1 in 649,740");

        QLocale::setDefault(QLocale::German);
        const QStringList lines = PokerItemModel::spreadsheetText(model).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 11);
        QVERIFY2(lines[1].startsWith("High card\t1998\t1002,35"), qPrintable(lines[1]));
        QCOMPARE(lines[0].count('\t'), 8);
        QCOMPARE(lines[1].count('\t'), 8);
        VERIFY_CONTAINS(lines[1], "\t0,999\t");

        model.setSample(sample, ExactValues::Hidden);
        VERIFY_CONTAINS(PokerItemModel::spreadsheetText(model), "\t?\t?\t?\n");
        QVERIFY(!model.index(5, 0).data(Qt::ToolTipRole).toString().contains("509"));
    }

    void convergenceEndsOnTheDealtShareInTheBinomialsBand() {
        ConvergenceModel model;
        const QAbstractItemModelTester tester(&model);
        LiveDeal deal;
        for (const qint64 hands : {1'000'000, 1, 50}) {
            deal.start({1, 5}, hands);
            QTRY_COMPARE(deal.state(), LiveDeal::State::Idle);
            model.follow(deal.sample(), HandCategory::Pair);
            const int last = model.rowCount() - 1;
            QCOMPARE(numberAt(model, last, ConvergenceModel::Hands), hands);
            QCOMPARE(numberAt(model, last, ConvergenceModel::Share), deal.sample().counts.share(HandCategory::Pair));
            for (int row = 1; row <= last; ++row) {
                QVERIFY(numberAt(model, row, ConvergenceModel::Hands) >
                        numberAt(model, row - 1, ConvergenceModel::Hands));
                const ShareRange band = chanceBand(deal.sample().exact.share(HandCategory::Pair),
                                                   qRound64(numberAt(model, row, ConvergenceModel::Hands)));
                QCOMPARE(numberAt(model, row, ConvergenceModel::BandHigh), band.high);
            }
        }
    }

    void countsAndSeedsAreReadAsTyped() {
        for (const char* text : {"1000000", "1,000,000", " 1 000 000", "1e6", "10^6"})
            QCOMPARE(*DealOrder::readHands(text), 1'000'000);
        for (const char* text : {"", "0", "-5", "2.5", "5 million", "1e13", "nan"})
            VERIFY_CONTAINS(DealOrder::readHands(text).error(), "from 1 to 1,000,000,000,000");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(*DealOrder::readHands("50.000"), 50'000);
        QCOMPARE(*DealOrder::readSeed(" 1721 "), 1721U);
        QCOMPARE(*DealOrder::readSeed(" "), std::nullopt);
        VERIFY_CONTAINS(DealOrder::readSeed("-1").error(), "A seed is a whole number");
    }
};

PARLOR_TEST(PokerItemModelsTest)

} // namespace parlor

#include "PokerItemModelsTest.moc"
