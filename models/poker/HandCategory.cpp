#include "models/poker/HandCategory.h"

namespace parlor {

QLatin1String categoryKey(HandCategory category) {
    static constexpr std::array keys{"high-card",      "pair",        "two-pair",      "three-of-a-kind",
                                     "straight",       "flush",       "full-house",    "four-of-a-kind",
                                     "straight-flush", "royal-flush", "five-of-a-kind"};
    return QLatin1String(keys[static_cast<std::size_t>(category)]);
}

QLatin1String logLabel(HandCategory category) {
    static constexpr std::array labels{"",           "Pair",        "2 Pairs", "3 of a Kind", "Straight",   "Flush",
                                       "Full House", "4 of a Kind", "Flush",   "Flush",       "5 of a Kind"};
    return QLatin1String(labels[static_cast<std::size_t>(category)]);
}

double CategoryCounts::share(HandCategory category) const {
    const qint64 hands = total();
    return hands == 0 ? 0 : static_cast<double>((*this)[category]) / static_cast<double>(hands);
}

double CategoryCounts::shareOrBetter(HandCategory category) const {
    const qint64 better = std::accumulate(m_counts.begin() + static_cast<int>(category), m_counts.end(), qint64{0});
    return better == 0 ? 0 : static_cast<double>(better) / static_cast<double>(total());
}

CategoryCounts& CategoryCounts::operator+=(const CategoryCounts& other) {
    for (std::size_t place = 0; place < m_counts.size(); ++place)
        m_counts[place] += other.m_counts[place];
    return *this;
}

} // namespace parlor
