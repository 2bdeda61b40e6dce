#include "models/poker/odds/SampleStatistics.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/odds/Distributions.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <vector>

namespace parlor {

namespace {

struct CategoryGroup {
    double expected = 0;
    double observed = 0;
};

std::vector<CategoryGroup> pooledGroups(const CategoryCounts& counts, const CategoryCounts& exact, double hands) {
    constexpr double leastExpected = 5;
    const double scale = hands / static_cast<double>(std::max<qint64>(counts.total(), 1));
    std::vector<CategoryGroup> groups;
    for (int place = 0; place <= static_cast<int>(HandCategory::FiveOfAKind); ++place) {
        if (const auto category = static_cast<HandCategory>(place); exact[category] > 0)
            groups.push_back({exact.share(category) * hands, static_cast<double>(counts[category]) * scale});
    }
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
    static const double z95 = normalQuantile(0.975);
    const auto hits = static_cast<double>(count);
    const auto tries = static_cast<double>(hands);
    const double centre = hits + z95 * z95 / 2;
    const double margin = z95 * std::sqrt(hits * (tries - hits) / tries + z95 * z95 / 4);
    const double scale = tries + z95 * z95;
    return {count == 0 ? 0 : (centre - margin) / scale, count == hands ? 1 : (centre + margin) / scale};
}

ShareRange chanceBand(double exact, qint64 hands) {
    const auto shareAt = [&](double part) {
        return static_cast<double>(Binomial{hands, exact}.quantile(part)) / static_cast<double>(hands);
    };
    return {shareAt(0.025), shareAt(0.975)};
}

FairnessTest FairnessTest::of(const CategoryCounts& counts, const CategoryCounts& exact) {
    return of(counts, exact, counts.total());
}

FairnessTest FairnessTest::of(const CategoryCounts& counts, const CategoryCounts& exact, qint64 hands) {
    const std::vector<CategoryGroup> groups = pooledGroups(counts, exact, static_cast<double>(hands));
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
    if (chance < unusualBelow)
        return Verdict::Unusual;
    // With few groups of few hands, whole counts often hit the expected ones almost exactly.
    return chance > 0.999 && degreesOfFreedom >= 4 ? Verdict::TooEven : Verdict::Fair;
}

QString FairnessTest::headline() const {
    return QStringList{tr("Too few hands to judge"), tr("The deal looks fair"), tr("The deal looks a little unusual"),
                       tr("The deal does not look fair"), tr("The deal looks too even")}
        .at(static_cast<int>(verdict()));
}

QString FairnessTest::reason() const {
    //: df stands for degrees of freedom.
    QString figures =
        tr("χ² = %1, df = %2").arg(QLocale().toString(statistic, 'f', 1), QString::number(degreesOfFreedom));
    figures.replace(" = ", "\u00A0=\u00A0"); // so that no line ends between a name and its value
    switch (verdict()) {
    case Verdict::TooFewHands: return tr("a test of fairness needs more");
    case Verdict::Unfair: return tr("chance alone strays this far less than once in 1,000 (%1)").arg(figures);
    case Verdict::TooEven: return tr("chance alone comes this close less than once in 1,000 (%1)").arg(figures);
    default:
        return tr("chance alone strays this far %1 of the time (%2)")
            .arg(PokerNumbers::significantPercent(chance, 2), figures);
    }
}

} // namespace parlor
