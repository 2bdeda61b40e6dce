#include "models/poker/table/opponents/shark/BucketOdds.h"

#include "models/poker/table/opponents/UnseenCards.h"

namespace parlor {

namespace {

constexpr int sampledDeals = 150'000;

std::vector<BucketOdds> sampleBuckets() {
    std::vector<BucketOdds> buckets(StartingHand::bucketCount);
    std::vector<int> deals(buckets.size());
    std::vector<std::array<std::array<int, handStrength::steps>, PokerHand::fullSize + 1>> counts(buckets.size());
    Random random(1);
    UnseenCards pack;
    for (int deal = 0; deal < sampledDeals; ++deal) {
        pack.gather();
        const StartingHand hand(pack.dealFive(random));
        const FiveCards next = pack.dealFive(random);
        const int bucket = hand.bucket();
        if (deals[bucket]++ == 0)
            buckets[bucket] = {0, hand.promise(), hand.usualDraw(), hand.largestDraw(), {}};
        for (int count = 0; count <= PokerHand::fullSize; ++count)
            ++counts[bucket][count][handStrength::of(hand.valueAfter(count, next))];
    }
    for (std::size_t bucket = 0; bucket < buckets.size(); ++bucket) {
        const double dealt = deals[bucket];
        buckets[bucket].share = dealt / sampledDeals;
        for (int count = 0; count <= PokerHand::fullSize; ++count) {
            for (int strength = 0; strength < handStrength::steps; ++strength) {
                if (const int times = counts[bucket][count][strength]; times > 0)
                    buckets[bucket].endings[count].push_back({strength, times / dealt});
            }
        }
    }
    return buckets;
}

} // namespace

const std::vector<BucketOdds>& BucketOdds::all() {
    static const std::vector<BucketOdds> buckets = sampleBuckets();
    return buckets;
}

ByStrength BucketOdds::forwards(const ByBucket& weights, int count) {
    ByStrength after{};
    for (int bucket = 0; const BucketOdds& odds : all()) {
        for (const auto& [strength, chance] : odds.endings[count])
            after[strength] += weights[bucket] * chance;
        ++bucket;
    }
    return after;
}

ByBucket BucketOdds::backwards(const ByStrength& values, int count) {
    ByBucket before{};
    for (int bucket = 0; const BucketOdds& odds : all()) {
        double mean = 0;
        for (const auto& [strength, chance] : odds.endings[count])
            mean += values[strength] * chance;
        before[bucket++] = mean;
    }
    return before;
}

} // namespace parlor
