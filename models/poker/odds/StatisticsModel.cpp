#include "models/poker/odds/StatisticsModel.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/odds/SampleStatistics.h"

#include <QLocale>

#include <cmath>

namespace parlor {

StatisticsModel::StatisticsModel(QObject* parent) : PokerItemModel(handCategoryCount, ColumnCount, parent) {}

void StatisticsModel::setSample(const OddsSample& sample) {
    m_sample = sample;
    refresh(handCategoryCount);
}

QVariant StatisticsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const HandCategory category = handCategories[index.row()];
    if (role == SpreadsheetRole && index.column() == Interval) {
        const auto [low, high] = wilsonInterval(m_sample.counts[category], m_sample.hands());
        return QString(PokerNumbers::forSpreadsheet(low) + u'\t' + PokerNumbers::forSpreadsheet(high));
    }
    switch (role) {
    case Qt::DisplayRole: return textAt(category, index.column());
    case Qt::AccessibleTextRole:
        if (index.column() == Hand)
            return PokerNames::of(category);
        //: For a screen reader: a kind of hand, a column's title, and the value.
        return tr("%1, %2: %3")
            .arg(PokerNames::of(category), headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString(),
                 textAt(category, index.column()));
    case Qt::ToolTipRole: return summaryOf(category);
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case NumberRole: return numberAt(category, index.column());
    default: return {};
    }
}

QVariant StatisticsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Hand"), tr("Dealt"), tr("Share"), tr("95% range"), tr("Exact"), tr("Odds")}.value(
            section);
    if (role == SpreadsheetRole && section == Interval)
        return QString(tr("95% range, low") + u'\t' + tr("95% range, high"));
    if (role == SpreadsheetRole && section == Odds)
        return tr("One in");
    if (role == Qt::ToolTipRole && section == Interval)
        return tr("Where the dealt hands alone put the true share. It holds the exact value 19 times in 20.");
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

double StatisticsModel::numberAt(HandCategory category, int column) const {
    switch (column) {
    case Hand: return static_cast<int>(category);
    case Dealt: return static_cast<double>(m_sample.counts[category]);
    case Share: return m_sample.counts.share(category);
    case Interval: return wilsonInterval(m_sample.counts[category], m_sample.hands()).low;
    case Exact: return m_sample.exact.share(category);
    default: return static_cast<double>(m_sample.exact.total()) / static_cast<double>(m_sample.exact[category]);
    }
}

QString StatisticsModel::textAt(HandCategory category, int column) const {
    // Each hundredfold of hands settles one more digit.
    const int decimals = std::max(4, static_cast<int>(std::log10(static_cast<double>(m_sample.hands() + 1)) / 2) + 1);
    const auto [low, high] = wilsonInterval(m_sample.counts[category], m_sample.hands());
    switch (column) {
    case Hand: return PokerNames::of(category);
    case Dealt: return QLocale().toString(m_sample.counts[category]);
    case Interval:
        return tr("%1 – %2").arg(QLocale().toString(100 * low, 'f', decimals), PokerNumbers::percent(high, decimals));
    case Odds: return PokerNumbers::odds(m_sample.exact.share(category));
    default: return PokerNumbers::percent(numberAt(category, column), decimals);
    }
}

QString StatisticsModel::summaryOf(HandCategory category) const {
    const QLocale locale;
    return tr("%1\nDealt: %2, or %3 of %4\nExact: %5, or %6 of all %7 (%8)")
        .arg(PokerNames::of(category), textAt(category, Share), textAt(category, Dealt),
             PokerNumbers::hands(m_sample.hands()), textAt(category, Exact), locale.toString(m_sample.exact[category]),
             PokerNumbers::hands(m_sample.exact.total()), textAt(category, Odds));
}

} // namespace parlor
