#include "models/poker/odds/ConvergenceModel.h"

#include "models/poker/PokerNumbers.h"

namespace parlor {

void ConvergenceModel::follow(const OddsSample& sample, HandCategory category, ExactValues exact) {
    m_category = category;
    m_exactValues = exact;
    if (std::exchange(m_exact, sample.exact.share(category)) != sample.exact.share(category))
        m_bands.clear();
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
    const QHash<qint64, ShareRange> earlier = std::exchange(m_bands, {});
    for (const CategoryCounts& point : m_points)
        m_bands[point.total()] =
            earlier.contains(point.total()) ? earlier[point.total()] : chanceBand(m_exact, point.total());
    refresh(static_cast<int>(m_points.size()));
}

QVariant ConvergenceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_points.size())
        return {};
    const CategoryCounts& point = m_points[index.row()];
    const double share = point.share(m_category);
    const bool isHidden = m_exactValues == ExactValues::Hidden;
    const auto [low, high] = isHidden ? ShareRange{share, share} : m_bands.value(point.total());
    if (role == NumberRole)
        return std::array{static_cast<double>(point.total()), share, low, high}[index.column()];
    if (role != Qt::ToolTipRole)
        return {};
    const auto percent = [&point](double part) {
        return PokerNumbers::significantPercent(part, PokerNumbers::digitsFor(point.total()));
    };
    if (isHidden)
        return tr("%1 after %2").arg(percent(share), PokerNumbers::hands(point.total()));
    return tr("%1 after %2\n95% of fair deals: %3 to %4")
        .arg(percent(share), PokerNumbers::hands(point.total()), percent(low), percent(high));
}

} // namespace parlor
