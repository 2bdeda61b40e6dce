#include "models/common/Random.h"

#include "tests/support/TestSupport.h"

#include <map>

namespace parlor {

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedGivesTheSameNumbersEverywhere() {
        // xoshiro256++ seeded through SplitMix64, as their authors define them.
        Random random(0);
        QCOMPARE(random.next(), 0x53175d61490b23dfU);
        QCOMPARE(random.next(), 0x61da6f3dc380d507U);
    }

    void upToReachesBothEndsAndNoFurther() {
        Random random(1);
        std::map<std::uint64_t, int> seen;
        for (int draw = 0; draw < 1000; ++draw)
            ++seen[random.upTo(4)];
        QCOMPARE(seen.size(), 5U);
        QCOMPARE(seen.rbegin()->first, 4U);
        QCOMPARE(random.upTo(0), 0U);
    }

    void shuffleGivesEveryOrderEvenly() {
        Random random(2);
        std::map<std::array<int, 4>, int> seen;
        for (int round = 0; round < 24'000; ++round) {
            std::array items{1, 2, 3, 4};
            random.shuffle(items);
            ++seen[items];
        }
        QCOMPARE(seen.size(), 24U);
        for (const auto& [order, count] : seen)
            QVERIFY(count > 870 && count < 1130);
    }
};

PARLOR_TEST(RandomTest)

} // namespace parlor

#include "RandomTest.moc"
