#include "models/poker/odds/SampleStatistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace parlor {

namespace {

constexpr double z95 = 1.959963984540054;

struct CategoryGroup {
    double expected = 0;
    double observed = 0;
};

std::vector<CategoryGroup> pooledGroups(const CategoryCounts& counts, const CategoryCounts& exact) {
    constexpr double leastExpected = 5;
    std::vector<CategoryGroup> groups;
    groups.reserve(handCategoryCount);
    for (const HandCategory category : handCategories)
        groups.push_back(
            {exact.share(category) * static_cast<double>(counts.total()), static_cast<double>(counts[category])});
    std::ranges::sort(groups, std::greater(), &CategoryGroup::expected);
    while (groups.size() > 1 && std::min(groups.back().expected, groups.end()[-2].expected) < leastExpected) {
        const CategoryGroup rarest = groups.back();
        groups.pop_back();
        groups.back().expected += rarest.expected;
        groups.back().observed += rarest.observed;
    }
    return groups;
}

} // namespace

ShareRange wilsonInterval(qint64 count, qint64 hands) {
    if (hands == 0)
        return {};
    const auto hits = static_cast<double>(count);
    const auto tries = static_cast<double>(hands);
    const double centre = hits + z95 * z95 / 2;
    const double margin = z95 * std::sqrt(hits * (tries - hits) / tries + z95 * z95 / 4);
    const double scale = tries + z95 * z95;
    return {count == 0 ? 0 : (centre - margin) / scale, count == hands ? 1 : (centre + margin) / scale};
}

ShareRange chanceBand(double exact, qint64 hands) {
    const double margin = z95 * std::sqrt(exact * (1 - exact) / static_cast<double>(hands));
    return {std::max(0.0, exact - margin), std::min(1.0, exact + margin)};
}

double chiSquareTail(double statistic, int degreesOfFreedom) {
    // For whole degrees of freedom the tail is a finite sum, with one term for every two degrees.
    const double half = statistic / 2;
    const bool isOdd = degreesOfFreedom % 2 == 1;
    double tail = isOdd ? std::erfc(std::sqrt(half)) : 0;
    double term = std::exp(-half) * (isOdd ? 2 * std::sqrt(half / std::numbers::pi) : 1);
    for (int degrees = isOdd ? 3 : 2; degrees <= degreesOfFreedom; degrees += 2) {
        tail += term;
        term *= statistic / degrees;
    }
    return std::min(tail, 1.0);
}

FairnessTest FairnessTest::of(const CategoryCounts& counts, const CategoryCounts& exact) {
    const std::vector<CategoryGroup> groups = pooledGroups(counts, exact);
    FairnessTest test;
    if (groups.size() < 2)
        return test;
    for (const auto& [expected, observed] : groups)
        test.statistic += (observed - expected) * (observed - expected) / expected;
    test.degreesOfFreedom = static_cast<int>(groups.size()) - 1;
    test.chance = chiSquareTail(test.statistic, test.degreesOfFreedom);
    return test;
}

FairnessTest::Verdict FairnessTest::verdict() const {
    if (degreesOfFreedom == 0)
        return Verdict::TooFewHands;
    if (chance < 0.001)
        return Verdict::Unfair;
    if (chance < 0.05)
        return Verdict::Unusual;
    // With few groups of few hands, whole counts often hit the expected ones almost exactly.
    return chance > 0.999 && degreesOfFreedom >= 4 ? Verdict::TooEven : Verdict::Fair;
}

} // namespace parlor
