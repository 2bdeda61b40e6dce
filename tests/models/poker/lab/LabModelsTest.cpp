#include "models/poker/engine/EveryHand.h"
#include "models/poker/lab/Derivation.h"
#include "models/poker/lab/ProbabilityLab.h"
#include "models/poker/lab/WhatIfModel.h"
#include "models/poker/lab/runs/RunModels.h"
#include "models/poker/odds/SampleStatistics.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class LabModelsTest : public QObject {
    Q_OBJECT

    static std::uint64_t fixedSeed() { return 5; }
    static CardSet cards(const QString& text) { return CardSet(*CardText::read(text)); }

    static double sumOf(const QAbstractItemModel& model, int column) {
        double sum = 0;
        for (int row = 0; row < model.rowCount(); ++row)
            sum += model.index(row, column).data(PokerItemModel::NumberRole).toDouble();
        return sum;
    }

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void everyDerivationMultipliesOutToTheEnumeration() {
        Derivation model;
        const QAbstractItemModelTester tester(&model);
        for (const HandCategory category : handCategories) {
            model.setSteps(Derivation::stepsFor(category));
            QCOMPARE(model.index(model.rowCount() - 1, Derivation::SoFar).data(Derivation::NumberRole).toLongLong(),
                     exactCounts(5)[category]);
            const QList<DealtHand> examples = Derivation::examples({3, 5}, category, 2);
            QCOMPARE(examples.size(), 2);
            QCOMPARE(HandValue::of(CardSet(examples.back().cards)).category(), category);
        }
        QCOMPARE(Derivation::productOf(Derivation::stepsFor(HandCategory::Pair)).text,
                 "C(13,1) × C(4,2) × C(12,3) × 4³");
    }

    void quantilesAreThoseOfTheSummedChances() {
        for (const qint64 hands : {1, 2, 10, 100, 1000}) {
            for (const double chance : {0.0, 1.5e-6, 0.002, 0.42, 0.999, 1.0}) {
                const Binomial binomial{hands, chance};
                for (const double share : {1e-9, 0.0002, 0.025, 0.975, 0.9998, 1 - 1e-9}) {
                    qint64 count = 0;
                    for (double sum = binomial.exactly(0); sum < share;)
                        sum += binomial.exactly(++count);
                    QVERIFY2(binomial.quantile(share) == count,
                             qPrintable(QString("%1 %2 %3").arg(hands).arg(chance).arg(share)));
                }
            }
        }
        QCOMPARE(chanceBand(0.5, 100).low, 0.40);
        QCOMPARE(chanceBand(0.001965, 100).high, 0.01);
    }

    void moreHandsGoOnFromThoseShown() {
        DealStudy study(fixedSeed);
        // Without events, so that the first deal has hands that it has not shown.
        QTest::qSleep(20);
        study.setExactValues(ExactValues::Hidden);
        QCOMPARE(study.deal().sample().hands(), 0);
        for (const int more : {1, 10, 100, 1000})
            study.dealMore(more);
        QTRY_COMPARE(study.deal().sample().counts, HandStream({5, 5}).count(1111));

        study.setOrder({5, 100, 5});
        study.setPace(LiveDeal::Pace::FlatOut);
        study.dealAnew();
        QTRY_COMPARE(study.deal().state(), LiveDeal::State::Idle);
        study.dealMore(10);
        QTRY_COMPARE(study.deal().state(), LiveDeal::State::Idle);
        QCOMPARE(study.deal().sample().counts, HandStream({5, 5}).count(110));
    }

    void runsFillTheBinomialAndNarrow() {
        ManyRuns runs;
        RunHistogramModel histogram;
        RunRangesModel ranges;
        const QAbstractItemModelTester histogramTester(&histogram);
        const QAbstractItemModelTester rangesTester(&ranges);
        QList<int> filledBins;
        for (const qint64 hands : {100, 10'000}) {
            runs.start({9, 5}, {hands, 400}, {});
            QTRY_VERIFY(!runs.isRunning());
            QCOMPARE(runs.counts().firstRuns.front(), HandStream({9, 5}).count(hands));
            QVERIFY(std::abs(runs.counts().runsThatHeld(HandCategory::Pair) - 380) < 16);
            ranges.follow(runs.counts(), HandCategory::Pair);
            QCOMPARE(ranges.rowCount(), RunCounts::firstRunsKept);
            for (const HandCategory category :
                 {HandCategory::RoyalFlush, HandCategory::FiveOfAKind, HandCategory::Pair}) {
                histogram.follow(runs.counts(), category, RunHistogramModel::Scale::Shares);
                QCOMPARE(sumOf(histogram, RunHistogramModel::Expected), 400.0);
            }
            QCOMPARE(sumOf(histogram, RunHistogramModel::Runs), 400.0);
            const auto empty = histogram.match(histogram.index(0, RunHistogramModel::Runs), Qt::DisplayRole, "0", -1,
                                               Qt::MatchExactly);
            filledBins.append(100 * (histogram.rowCount() - static_cast<int>(empty.size())) / histogram.rowCount());
        }
        QVERIFY(filledBins[0] > 4 * filledBins[1]);
        VERIFY_CONTAINS(ManyRuns::readOrder("100", "2.5").error(), "number of runs");
    }

    void whatIfMarksAChangeOfOrderAndKeepsABadQuestion() {
        WhatIf whatIf(fixedSeed);
        WhatIfModel model;
        const QAbstractItemModelTester tester(&model);
        whatIf.dealAgain();
        QTRY_COMPARE(whatIf.sample().hands(), WhatIf::handsDealt);
        model.compare(whatIf.sample(), whatIf.standard());
        QCOMPARE(model.index(5, WhatIfModel::Order).data(), "▼ rarer than Full house");
        QCOMPARE(model.index(4, WhatIfModel::Order).data(), "");

        whatIf.setKind(DeckKind::Joker);
        QVERIFY(whatIf.pick(Card("2S"), WhatIf::Place::Hand) && whatIf.pick(Card("KS"), WhatIf::Place::Hand));
        QVERIFY(whatIf.pick(Card("KS"), WhatIf::Place::Gone));
        QCOMPARE(whatIf.sample().deck, (DeckSetup{DeckKind::Joker, cards("2S"), cards("KS")}));
        model.compare(whatIf.sample(), whatIf.standard());
        QCOMPARE(model.rowCount(), 11);

        whatIf.ask({DeckKind::Joker, 5, "AS", "as"});
        VERIFY_CONTAINS(whatIf.fault(), "AS cannot be both");
        QCOMPARE(whatIf.question().dead, "as");
        QCOMPARE(whatIf.sample().deck.known, cards("2S"));
    }

    void aRigIsCaughtAsOftenAsItsNumberOfHandsSays() {
        for (const Rig& rig : {Rig{.removed = cards("AS AH AD AC KS KH KD KC")}, Rig{.doubled = cards("AS AH AD AC")},
                               Rig{.riffles = 3}}) {
            const qint64 hands = FairGame::handsToTell(rig).value();
            RiggedDealer dealer(rig, 11);
            std::array<int, 2> caught{};
            for (int lesson = 0; lesson < 120; ++lesson) {
                CategoryCounts counts;
                while (counts.total() < (lesson % 2 == 0 ? hands : hands / 4))
                    ++counts[dealer.next().category];
                caught[lesson % 2] += FairnessTest::of(counts, exactCounts(5)).chance < 0.05 ? 1 : 0;
            }
            QVERIFY2(caught[0] >= 45 && caught[1] < 40,
                     qPrintable(QString("%1 %2 %3").arg(hands).arg(caught[0]).arg(caught[1])));
        }
        QCOMPARE(RiggedDealer::truthOf({.doubled = cards("AS")}, 0).total(), 2'869'685);
    }

    void theAnswerComesOnlyAfterTheDecision() {
        FairGame game(fixedSeed);
        game.begin({.removed = cards("AS AH AD AC")});
        game.deal(1000);
        QCOMPARE(game.state(), FairGame::State::Dealing);
        game.decide(FairGame::Guess::Fair);
        game.decide(FairGame::Guess::Rigged);
        QTRY_COMPARE(game.state(), FairGame::State::Revealed);
        QCOMPARE(game.outcome(), "No: the deck was rigged");
        VERIFY_CONTAINS(game.explanation(), "Taken out: A♣ A♦ A♥ A♠. It takes about");

        Random random(1);
        int fair = 0;
        for (int deck = 0; deck < 400; ++deck)
            fair += FairGame::chooseRig(random).isFair() ? 1 : 0;
        QVERIFY(std::abs(fair - 200) < 35);
    }
};

PARLOR_TEST(LabModelsTest)

} // namespace parlor

#include "LabModelsTest.moc"
