#include "models/poker/engine/EveryHand.h"
#include "models/poker/engine/HandDealer.h"
#include "models/poker/odds/Distributions.h"
#include "models/poker/odds/SampleStatistics.h"
#include "tests/models/poker/PlainEvaluator.h"
#include "tests/support/TestSupport.h"

#include <set>

namespace parlor {

class HandKernelsTest : public QObject {
    Q_OBJECT

    static CategoryCounts countInSteps(HandSource source, int threads, const QList<qint64>& totals) {
        HandDealer dealer(source, threads);
        for (const qint64 total : totals) {
            while (dealer.dealt() < total)
                dealer.dealTowards(total);
        }
        return dealer.counts();
    }

    static QList<qint64> listed(const CategoryCounts& counts) {
        QList<qint64> list;
        for (const HandCategory category : handCategories)
            list.append(counts[category]);
        return list;
    }

private slots:
    void everyTargetAgreesWithAPlainEvaluatorOnAllFiveCardHands() {
        const QList<HandKernels> targets = availableKernels();
        for (const HandKernels& kernels : targets)
            qInfo("checking %s", kernels.name);
        std::vector<HandValue> expected(HandBatch::size);
        std::vector<HandValue> ranked(HandBatch::size);
        HandBatch::Column categories{};
        qint64 handsSeen = 0;
        forEveryHand(5, [&](HandBatch& batch, int hands) {
            handsSeen += hands;
            for (int place = 0; place < HandBatch::size; ++place) {
                Card cards[5];
                for (int card = 0; card < 5; ++card)
                    cards[card] = Card::fromIndex(batch.cards[(card + place) % 5][place]);
                // Hands come sorted, which would leave the kernels' own sorting untested.
                std::swap(cards[0], cards[place / 5 % 5]);
                for (int card = 0; card < 5; ++card)
                    batch.cards[card][place] = static_cast<std::uint8_t>(cards[card].index());
                expected[place] = plainValue(cards);
                categories[place] = batch.gaps[place] | static_cast<std::uint8_t>(expected[place].category());
            }
            for (const HandKernels& kernels : targets) {
                batch.categories = {};
                kernels.classify(5, batch);
                QVERIFY2(batch.categories == categories, kernels.name);
                kernels.rank(batch, ranked.data());
                QVERIFY2(std::memcmp(ranked.data(), expected.data(), sizeof(HandValue) * hands) == 0, kernels.name);
            }
        });
        QCOMPARE(handsSeen, 2'598'960);
    }

    void everyTargetAgreesOnSevenCardHands() {
        const QList<HandKernels> targets = availableKernels();
        int batches = 0;
        forEveryHand(7, [&](HandBatch& batch, int) {
            if (!longChecksWanted() && batches++ % 101 != 0)
                return;
            plainKernels().classify(7, batch);
            const HandBatch::Column expected = batch.categories;
            for (const HandKernels& kernels : targets.first(targets.size() - 1)) {
                batch.categories = {};
                kernels.classify(7, batch);
                QVERIFY2(batch.categories == expected, kernels.name);
            }
        });
    }

    void exactCountsAreTheKnownOnes() {
        QCOMPARE(listed(exactCounts(5)),
                 (QList<qint64>{1'302'540, 1'098'240, 123'552, 54'912, 10'200, 5108, 3744, 624, 36, 4}));
        QCOMPARE(listed(exactCounts(7)), (QList<qint64>{23'294'460, 58'627'800, 31'433'400, 6'461'620, 6'180'020,
                                                        4'047'644, 3'473'184, 224'848, 37'260, 4324}));
    }

    void everyTargetDealsTheSameHands() {
        for (const int cards : {5, 7}) {
            for (const HandKernels& kernels : availableKernels()) {
                HandStream plain({99, cards}, plainKernels());
                HandStream stream({99, cards}, kernels);
                for (int hand = 0; hand < 5000; ++hand) {
                    const DealtHand dealt = stream.next();
                    QVERIFY2(dealt.cards == plain.next().cards, kernels.name);
                    QCOMPARE(CardSet(dealt.cards).size(), cards);
                }
                QVERIFY2(stream.count(100'000) == plain.count(100'000), kernels.name);
            }
        }
    }

    void whatASeedDealsNeverChanges() {
        QCOMPARE(CardText::write(HandStream({1721, 5}).next().cards), "QH KH AD 7D 8H");
        QCOMPARE(CardText::write(HandStream({1721, 7}).next().cards), "QH KH AD 7D 8H TC 6C");
        QCOMPARE(listed(countInSteps({1721, 5}, 2, {5'000'000})),
                 (QList<qint64>{2'505'654, 2'113'754, 237'251, 105'377, 19'798, 9'786, 7'087, 1'201, 84, 8}));
        QCOMPARE(listed(countInSteps({1721, 7}, 2, {5'000'000})),
                 (QList<qint64>{870'545, 2'189'248, 1'175'146, 241'224, 232'064, 151'340, 130'380, 8'422, 1'454, 177}));
    }

    void threadsAndStepsDoNotChangeTheCounts() {
        constexpr qint64 block = dealingRule::blockSize;
        const HandSource source{7, 5};
        const CategoryCounts alone = HandStream(source).count(5 * block + 77);
        QCOMPARE(alone.total(), 5 * block + 77);
        QCOMPARE(countInSteps(source, 1, {5 * block + 77}), alone);
        QCOMPARE(countInSteps(source, 7, {5 * block + 77}), alone);
        QCOMPARE(countInSteps(source, 3, {1, 2, 1920, block - 1, block, block + 1, 4 * block, 5 * block + 77}), alone);
    }

    void theLastHandIsNeverAnEarlierOne() {
        HandDealer dealer({7, 5}, 1);
        dealer.dealTowards(1);
        QCOMPARE(dealer.lastHand().cards, HandStream({7, 5}).next().cards);
        dealer.dealTowards(HandDealer::maxHands);
        QVERIFY(dealer.lastHand().cards.isEmpty());
    }

    void theWordsThatAreKeptGiveEveryPickEqually() {
        for (const int cards : {5, 7}) {
            for (int word = 0; word < dealingRule::wordsPerHand(cards); ++word) {
                const auto [first, second] = dealingRule::cardsOfWord[word];
                const int outcomes = (52 - first) * (second < cards ? 52 - second : 1);
                std::vector<int> times(outcomes);
                for (int value = 0; value < 0x10000; ++value)
                    times[value * outcomes >> 16] +=
                        (value * outcomes & 0xFFFF) >= dealingRule::leastFairRest(word, cards);
                QCOMPARE(std::set(times.begin(), times.end()), std::set{0x10000 / outcomes});
            }
        }
    }

    void everyCardComesEquallyOftenInEveryPlace() {
        constexpr int expected = 2000;
        HandStream stream({5, 7});
        int times[7][Card::count] = {};
        for (int hand = 0; hand < Card::count * expected; ++hand) {
            const CardList cards = stream.next().cards;
            for (int place = 0; place < 7; ++place)
                ++times[place][cards[place].index()];
        }
        for (const auto& place : times) {
            double statistic = 0;
            for (const int seen : place)
                statistic += static_cast<double>((seen - expected) * (seen - expected)) / expected;
            QVERIFY(chiSquareTail(statistic, Card::count - 1) > 0.001);
        }
    }

    void aLongDealLooksFair() {
        const qint64 hands = longChecksWanted() ? 100'000'000'000 : 10'000'000;
        for (const int cards : {5, 7}) {
            const FairnessTest test = FairnessTest::of(countInSteps({11, cards}, 2, {hands}), exactCounts(cards));
            QVERIFY2(test.chance > 0.001 && test.chance < 0.999, qPrintable(QString::number(test.chance)));
        }
    }
};

PARLOR_TEST(HandKernelsTest)

} // namespace parlor

#include "HandKernelsTest.moc"
