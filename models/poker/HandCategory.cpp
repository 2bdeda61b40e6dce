#include "models/poker/HandCategory.h"

namespace parlor {

QLatin1String categoryKey(HandCategory category) {
    static constexpr std::array keys{"high-card", "pair",       "two-pair",       "three-of-a-kind", "straight",
                                     "flush",     "full-house", "four-of-a-kind", "straight-flush",  "royal-flush"};
    return QLatin1String(keys[static_cast<std::size_t>(category)]);
}

QLatin1String logLabel(HandCategory category) {
    static constexpr std::array labels{"",      "Pair",       "2 Pairs",     "3 of a Kind", "Straight",
                                       "Flush", "Full House", "4 of a Kind", "Flush",       "Flush"};
    return QLatin1String(labels[static_cast<std::size_t>(category)]);
}

double CategoryCounts::share(HandCategory category) const {
    const qint64 hands = total();
    return hands == 0 ? 0 : static_cast<double>((*this)[category]) / static_cast<double>(hands);
}

CategoryCounts& CategoryCounts::operator+=(const CategoryCounts& other) {
    for (const HandCategory category : handCategories)
        (*this)[category] += other[category];
    return *this;
}

} // namespace parlor
