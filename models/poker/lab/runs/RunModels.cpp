#include "models/poker/lab/runs/RunModels.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/odds/SampleStatistics.h"

#include <QLocale>

#include <cmath>

namespace parlor {

void RunHistogramModel::follow(const RunCounts& counts, HandCategory category, Scale scale) {
    const Binomial distribution = counts.distributionOf(category);
    if (distribution.tries != m_distribution.tries || distribution.chance != m_distribution.chance ||
        scale != m_scale) {
        m_distribution = distribution;
        m_scale = scale;
        layOutBins();
    }
    m_runs = counts.runs;
    for (Bin& bin : m_bins)
        bin.runs = 0;
    for (const auto& [count, runs] : counts.histogramOf(category))
        m_bins[std::clamp<qint64>((count - m_bins.front().first) / m_width, 0, m_bins.size() - 1)].runs += runs;
    refresh(static_cast<int>(m_bins.size()));
}

QVariant RunHistogramModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_bins.size())
        return {};
    const Bin& bin = m_bins[index.row()];
    const double expected = bin.chance * static_cast<double>(m_runs);
    const double share = static_cast<double>(bin.first) / static_cast<double>(m_distribution.tries);
    switch (role) {
    case NumberRole: return std::array{share, static_cast<double>(bin.runs), expected}[index.column()];
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: return describe(index.row());
    case SpreadsheetRole: return index.column() == Label ? QString::number(bin.first) : QVariant();
    case Qt::DisplayRole:
        if (index.column() != Label)
            return index.column() == Runs ? QLocale().toString(bin.runs) : QLocale().toString(expected, 'f', 1);
        // Rounded, for a length of run that is no power of ten.
        return m_scale == Scale::Counts ? QLocale().toString(bin.first)
                                        : PokerNumbers::shortestPercent(QString::number(share, 'g', 3).toDouble());
    default: return {};
    }
}

QVariant RunHistogramModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("From"), tr("Runs"), tr("Expected")}.value(section);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

void RunHistogramModel::layOutBins() {
    constexpr double tail = 0.0002;
    constexpr qint64 mostBins = 100;
    // The shares are those that a short run may give: one of 100 hands, or just long enough to see the category.
    Binomial spread = m_distribution;
    if (m_scale == Scale::Shares && spread.chance > 0)
        spread.tries = std::min(spread.tries, std::max<qint64>(100, std::llround(1.5 / spread.chance)));
    const auto scaled = [&](qint64 count) { return count * m_distribution.tries / spread.tries; };
    const qint64 low = scaled(spread.quantile(tail));
    const qint64 high = std::min(scaled(spread.quantile(1 - tail) + 1), m_distribution.tries);

    m_width = 1;
    for (int step = 0; (high - low) / m_width >= mostBins; ++step)
        m_width = step % 3 == 1 ? m_width / 2 * 5 : m_width * 2;
    m_bins.clear();
    double before = 0;
    for (qint64 first = low / m_width * m_width; first <= high; first += m_width) {
        const double upTo = first + m_width > high ? 1 : m_distribution.atMost(first + m_width - 1);
        m_bins.append({first, upTo - before});
        before = upTo;
    }
}

QString RunHistogramModel::describe(int row) const {
    const QLocale locale;
    const Bin& bin = m_bins[row];
    const qint64 first = row == 0 ? 0 : bin.first;
    const qint64 last = row == m_bins.size() - 1 ? m_distribution.tries : bin.first + m_width - 1;
    const QString counts =
        first == last ? locale.toString(first) : tr("%1 – %2").arg(locale.toString(first), locale.toString(last));
    return tr("%1 of %2\nRuns: %3, expected %4")
        .arg(counts, PokerNumbers::hands(m_distribution.tries), locale.toString(bin.runs),
             locale.toString(bin.chance * static_cast<double>(m_runs), 'f', 1));
}

void RunRangesModel::follow(const RunCounts& counts, HandCategory category) {
    m_distribution = counts.distributionOf(category);
    m_counts.clear();
    for (const CategoryCounts& run : counts.firstRuns)
        m_counts.append(run[category]);
    refresh(static_cast<int>(m_counts.size()));
}

QVariant RunRangesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_counts.size())
        return {};
    const double share = static_cast<double>(m_counts[index.row()]) / static_cast<double>(m_distribution.tries);
    const ShareRange range = wilsonInterval(m_counts[index.row()], m_distribution.tries);
    const bool holds = range.holds(m_distribution.chance);
    if (role == NumberRole)
        return std::array{index.row() + 1.0, share, range.low, range.high, holds ? 0.0 : 1.0}[index.column()];
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    const auto percent = [](double part) { return PokerNumbers::significantPercent(part, 4); };
    return (holds ? tr("Run %1: %2\nIts range, %3 to %4, holds the exact share")
                  : tr("Run %1: %2\nIts range, %3 to %4, misses the exact share"))
        .arg(QString::number(index.row() + 1), percent(share), percent(range.low), percent(range.high));
}

} // namespace parlor
