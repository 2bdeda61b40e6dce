#include "models/guess/LiarsRound.h"

#include "models/common/Random.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class LiarsRoundTest : public QObject {
    Q_OBJECT

    /// Follows every way of answering: truly, or with a lie while one is left. Returns the most questions asked.
    static int walk(const LiarsRound& round, qint64 secret, const QList<int>& lies, int allowed) {
        if (round.isOver())
            return round.number() == secret && round.faultyTurns() == lies ? round.turnCount() : 1000;
        const bool truth = secret > round.threshold();
        LiarsRound next = round;
        next.play(truth);
        const int honest = walk(next, secret, lies, allowed);
        if (lies.size() == allowed)
            return honest;
        next = round;
        next.play(!truth);
        return std::max(honest, walk(next, secret, lies + QList{round.turnCount()}, allowed));
    }

    /// Follows both answers until the search has proven the rest.
    static int worstCase(const LiarsRound& round) {
        if (round.isWorstCaseProven())
            return round.worstCase();
        LiarsRound yes = round;
        LiarsRound no = round;
        yes.play(true);
        no.play(false);
        return std::max(worstCase(yes), worstCase(no));
    }

private slots:
    void findsEverySecretWhereverTheLiesAre_data() {
        QTest::addColumn<int>("lies");
        QTest::addColumn<int>("worst");
        QTest::newRow("1") << 1 << 11;
        QTest::newRow("2") << 2 << 14;
        QTest::newRow("3") << 3 << 18;
    }

    void findsEverySecretWhereverTheLiesAre() {
        QFETCH(int, lies);
        const LiarsRound start({1, 100}, lies);
        int most = 0;
        for (qint64 secret = 1; secret <= 100; ++secret)
            most = std::max(most, walk(start, secret, {}, lies));
        QTEST(most, "worst");
        QCOMPARE(start.worstCase(), most);
    }

    void meetsTheKnownWorstCases_data() {
        QTest::addColumn<int>("numbers");
        QTest::addColumn<int>("lies");
        QTest::addColumn<int>("worst");
        QTest::newRow("a thousand, 1") << 1000 << 1 << 15;
        QTest::newRow("a thousand, 2") << 1000 << 2 << 18;
        QTest::newRow("a thousand, 3") << 1000 << 3 << 22;
        QTest::newRow("a million, 1") << 1'000'000 << 1 << 25;
        QTest::newRow("a million, 2") << 1'000'000 << 2 << 30;
        if (longChecksWanted())
            QTest::newRow("a million, 3") << 1'000'000 << 3 << 34;
    }

    void meetsTheKnownWorstCases() {
        QFETCH(int, numbers);
        QFETCH(int, lies);
        QTEST(worstCase({{1, numbers}, lies}), "worst");
    }

    void playsABillionNumbersAtTheEndOfTheScale() {
        const qint64 top = std::numeric_limits<qint64>::max();
        const NumberRange range{top - 999'999'999, top};
        QVERIFY(LiarsRound::check(range));
        QVERIFY(!LiarsRound::check({range.low - 1, top}));
        Random random(7);
        for (int game = 0; game < 10; ++game) {
            const qint64 secret = game == 0 ? top : range.at(random.upTo(range.span()));
            LiarsRound round(range, 3);
            QList<int> lies;
            while (!round.isOver()) {
                const bool lie = lies.size() < 3 && random.chance(0.08);
                if (lie)
                    lies.append(round.turnCount());
                round.play((secret > round.threshold()) != lie);
            }
            QCOMPARE(round.number(), secret);
            QCOMPARE(round.faultyTurns(), lies);
        }
    }

    void countsTheLiesOfEachStretch() {
        LiarsRound round({1, 100}, 1);
        QCOMPARE(round.threshold(), 50);
        round.play(true);
        QCOMPARE(round.stretches(), (QList<Stretch>{{{1, 50}, 1}, {{51, 100}, 0}}));
    }

    void tooManyLiesLeaveNoNumber() {
        LiarsRound round({1, 100}, 1);
        while (!round.isOver())
            round.play(true);
        round.overrule(100);
        QVERIFY(!round.isOverruled());
        round.overrule(1);
        QVERIFY(round.stretches().isEmpty());
        QCOMPARE(round.faultyTurns().size(), round.turnCount());
    }
};

PARLOR_TEST(LiarsRoundTest)

} // namespace parlor

#include "LiarsRoundTest.moc"
