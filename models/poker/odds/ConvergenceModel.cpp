#include "models/poker/odds/ConvergenceModel.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/odds/SampleStatistics.h"

namespace parlor {

void ConvergenceModel::follow(const OddsSample& sample, HandCategory category) {
    m_category = category;
    m_exact = sample.exact.share(category);
    // The first hands swing so wildly that all later ones would look flat. So the rows cover at most the last
    // 5,000-fold of the deal, and for a rare hand begin once about two are expected, as long as that leaves a 100-fold.
    const auto hands = static_cast<double>(sample.hands());
    const double first = std::max(hands / 5200, std::min(1.9 / m_exact, hands / 100));
    m_points.clear();
    for (const CategoryCounts& point : sample.history) {
        if (static_cast<double>(point.total()) >= first && point.total() < sample.hands())
            m_points.append(point);
    }
    if (sample.hands() > 0)
        m_points.append(sample.counts);
    refresh(static_cast<int>(m_points.size()));
}

QVariant ConvergenceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_points.size())
        return {};
    const CategoryCounts& point = m_points[index.row()];
    const auto [low, high] = chanceBand(m_exact, point.total());
    if (role == NumberRole)
        return std::array{static_cast<double>(point.total()), point.share(m_category), low, high}[index.column()];
    if (role != Qt::ToolTipRole)
        return {};
    const auto percent = [](double share) { return PokerNumbers::significantPercent(share, 6); };
    return tr("%1 after %2\n95% of fair deals: %3 to %4")
        .arg(percent(point.share(m_category)), PokerNumbers::hands(point.total()), percent(low), percent(high));
}

} // namespace parlor
