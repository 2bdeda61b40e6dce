#pragma once

#include <QLatin1String>

#include <array>
#include <cstdint>
#include <numeric>

namespace parlor {

/// The kinds of poker hand, weakest first.
enum class HandCategory : std::uint8_t {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush, ///< not royal
    RoyalFlush,
    FiveOfAKind, ///< only with wild cards
};

/// Of a deck without wild cards.
constexpr int handCategoryCount = 10;
constexpr std::array<HandCategory, handCategoryCount> handCategories = [] {
    std::array<HandCategory, handCategoryCount> all{};
    for (int place = 0; place < handCategoryCount; ++place)
        all[place] = static_cast<HandCategory>(place);
    return all;
}();

/// What the console and files call it, such as "two-pair".
QLatin1String categoryKey(HandCategory category);
/// What the classic hand log calls it, such as "2 Pairs"; empty for a high card.
QLatin1String logLabel(HandCategory category);

/// A number of hands for each category.
class CategoryCounts {
public:
    qint64& operator[](HandCategory category) { return m_counts[static_cast<std::size_t>(category)]; }
    qint64 operator[](HandCategory category) const { return m_counts[static_cast<std::size_t>(category)]; }

    qint64 total() const { return std::accumulate(m_counts.begin(), m_counts.end(), qint64{0}); }
    /// From 0 to 1; 0 when there are no hands.
    double share(HandCategory category) const;
    /// The share of `category` and all above it.
    double shareOrBetter(HandCategory category) const;

    CategoryCounts& operator+=(const CategoryCounts& other);
    bool operator==(const CategoryCounts&) const = default;

private:
    std::array<qint64, handCategoryCount + 1> m_counts{};
};

} // namespace parlor
