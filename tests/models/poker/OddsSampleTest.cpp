#include "models/poker/engine/EveryHand.h"
#include "models/poker/odds/Distributions.h"
#include "models/poker/odds/HandLog.h"
#include "models/poker/odds/LiveDeal.h"
#include "models/poker/odds/SampleStatistics.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class OddsSampleTest : public QObject {
    Q_OBJECT

    static bool near(double found, double expected) { return std::abs(found - expected) < 5e-5; }
    static bool always(qint64 /*written*/) { return true; }

    QTemporaryDir m_folder;
    JobControl m_control;

private slots:
    void wilsonIntervalsAreRightForRareHands() {
        QVERIFY(near(wilsonInterval(81, 263).low, 0.2553) && near(wilsonInterval(81, 263).high, 0.3662));
        QVERIFY(wilsonInterval(0, 20).low == 0 && near(wilsonInterval(0, 20).high, 0.1611));
        QVERIFY(near(wilsonInterval(1, 29).low, 0.0061) && near(wilsonInterval(1, 29).high, 0.1718));
    }

    void chiSquareTailsMatchTheTables() {
        QVERIFY(near(chiSquareTail(3.8415, 1), 0.05));
        QVERIFY(near(chiSquareTail(5.9915, 2), 0.05));
        QVERIFY(near(chiSquareTail(20.090, 8), 0.01));
        QVERIFY(near(chiSquareTail(16.919, 9), 0.05));
        QCOMPARE(chiSquareTail(1e9, 9), 0.0);
    }

    void rareCategoriesArePooled() {
        const auto degrees = [](qint64 hands) {
            return FairnessTest::of(HandStream({1, 5}).count(hands), exactCounts(5)).degreesOfFreedom;
        };
        QCOMPARE(degrees(0), 0);
        QCOMPARE(degrees(9), 0);
        QCOMPARE(degrees(11), 1);
        // Of 1,000 hands, straights and all above are each expected under five times, and 7.6 times together.
        QCOMPARE(degrees(1000), 4);
        // Of 3,000, full houses are expected 4.3 times, and with all above 5.1 times.
        QCOMPARE(degrees(3000), 6);
        QCOMPARE(degrees(4'000'000), 9);
    }

    void verdictsTellFairFromRigged() {
        using enum FairnessTest::Verdict;
        CategoryCounts counts = HandStream({1, 5}).count(50'000);
        QCOMPARE(FairnessTest::of(counts, exactCounts(5)).verdict(), Fair);
        counts[HandCategory::Flush] *= 2;
        QCOMPARE(FairnessTest::of(counts, exactCounts(5)).verdict(), Unfair);
        QCOMPARE(FairnessTest::of(exactCounts(5), exactCounts(5)).verdict(), TooEven);
        QCOMPARE(FairnessTest::of({}, exactCounts(5)).verdict(), TooFewHands);
    }

    void aVerdictsFiguresStayWithTheirNames() {
        VERIFY_CONTAINS(FairnessTest::of(exactCounts(5), exactCounts(5)).reason(),
                        "χ²\u00A0=\u00A00.0, df\u00A0=\u00A08");
    }

    void aLogReadsBackAsTheHandsThatWereCounted() {
        const QString path = m_folder.filePath("log.txt");
        for (const int cards : {5, 7}) {
            const CategoryCounts dealt = HandStream({8, cards}).count(21'000);
            QCOMPARE(*HandLog::write(path, {8, cards}, 21'000, always), dealt);
            const Result<HandFile> file = HandLog::read(path, m_control);
            QCOMPARE(HandLog::describeFaults(*file), "");
            QCOMPARE(file->sample.counts, dealt);
            QCOMPARE(file->sample.exact, exactCounts(cards));
        }
    }

    void aLogThatFailsKeepsTheOldFile() {
        const QString path = writeFile(m_folder.filePath("old.txt"), "old");
        VERIFY_CONTAINS(HandLog::write(path, {}, 1'000'000'000'000, always).error(), "the log would take about");
        VERIFY_CONTAINS(HandLog::write(path, {}, 50'000, [](qint64 done) { return done == 0; }).error(), "stopped");
        if (FullDisk::isAvailable()) {
            const FullDisk disk(1000);
            VERIFY_CONTAINS(HandLog::write(path, {}, 50'000, always).error(), "Cannot save");
        }
        QCOMPARE(readFile(path), "old");
    }

    void badLinesAreNamedAndGoodOnesCounted() {
        const QString path = m_folder.filePath("hands.csv");
        writeFile(path, "My hands\r\n\r\nas;ks;qs;js;10s\r\n;;;;\r\n2c 2d 5h 6h 7h 8h 9h\r\n"
                        "8C TS KC 9H 4S 7D 2S 5D 3S 3C\r\n2c 2c 5h 6h 7h");
        const Result<HandFile> file = HandLog::read(path, m_control);
        QCOMPARE(file->sample.hands(), 3);
        QCOMPARE(file->sample.counts[HandCategory::RoyalFlush], 1);
        QCOMPARE(file->badLines, 3);
        const QString faults = HandLog::describeFaults(*file);
        VERIFY_CONTAINS(faults, "Line 1 was left out: \"My\" is not a card");
        VERIFY_CONTAINS(faults, "Line 5 was left out: This hand has 7 cards");
        VERIFY_CONTAINS(faults, "Line 7 was left out too.");
        VERIFY_CONTAINS(HandLog::read(writeFile(path, "nothing"), m_control).error(), "holds no poker hands");
    }

    void everyPaceDealsTheSameHands() {
        using enum LiveDeal::Pace;
        const HandSource source{12, 5};
        LiveDeal deal;
        deal.setPace(OneAtATime);
        deal.start(source, 3'000'000);
        deal.resume();
        deal.resume();
        QTRY_COMPARE(deal.sample().hands(), 3);
        QCOMPARE(deal.state(), LiveDeal::State::Paused);
        HandStream stream(source);
        stream.count(2);
        QCOMPARE(deal.sample().lastHand.cards, stream.next().cards);

        deal.setPace(TenASecond);
        deal.resume();
        QTRY_VERIFY(deal.sample().hands() > 5);
        deal.setPace(ThousandASecond);
        QTRY_VERIFY(deal.sample().hands() > 200);
        QCOMPARE(deal.state(), LiveDeal::State::Running);
        deal.setPace(FlatOut);
        QTRY_COMPARE(deal.state(), LiveDeal::State::Idle);
        QCOMPARE(deal.sample().counts, HandStream(source).count(3'000'000));

        LiveDeal straight;
        straight.start(source, 3'000'000);
        QTRY_COMPARE(straight.state(), LiveDeal::State::Idle);
        QVERIFY(straight.sample().history.size() > 200);
        QCOMPARE(straight.sample().history, deal.sample().history);
    }

    void aStoppedDealKeepsItsCounts() {
        LiveDeal deal;
        deal.start({13, 5}, 1'000'000'000'000);
        QTRY_VERIFY(deal.sample().hands() > 0);
        deal.pause();
        deal.resume();
        deal.stop();
        QCOMPARE(deal.state(), LiveDeal::State::Idle);
        const qint64 hands = deal.sample().hands();
        QVERIFY(hands > 0);
        QTest::qWait(100);
        QCOMPARE(deal.sample().hands(), hands);
    }
};

PARLOR_TEST(OddsSampleTest)

} // namespace parlor

#include "OddsSampleTest.moc"
