#include "models/poker/odds/StatisticsModel.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/odds/SampleStatistics.h"

#include <QLocale>

#include <cmath>

namespace parlor {

StatisticsModel::StatisticsModel(QObject* parent) : PokerItemModel(handCategoryCount, ColumnCount, parent) {}

void StatisticsModel::setSample(const OddsSample& sample, ExactValues exact) {
    m_sample = sample;
    m_exactValues = exact;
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
    case NumberRole: return hides(index.column()) ? QVariant() : numberAt(category, index.column());
    default: return {};
    }
}

QVariant StatisticsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Hand"),      tr("Dealt"), tr("Expected"), tr("Share"),
                           tr("95% range"), tr("Exact"), tr("Odds"),     tr("This or better")}
            .value(section);
    if (role == SpreadsheetRole && section == Interval)
        return QString(tr("95% range, low") + u'\t' + tr("95% range, high"));
    if (role == SpreadsheetRole && section == Odds)
        return tr("One in");
    if (role == Qt::ToolTipRole && section == Interval)
        return tr("Where the dealt hands alone put the true share. It holds the exact value 19 times in 20.");
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

bool StatisticsModel::hides(int column) const {
    return m_exactValues == ExactValues::Hidden && (column == Expected || column >= Exact);
}

double StatisticsModel::numberAt(HandCategory category, int column) const {
    switch (column) {
    case Hand: return static_cast<int>(category);
    case Dealt: return static_cast<double>(m_sample.counts[category]);
    case Expected: return m_sample.exact.share(category) * static_cast<double>(m_sample.hands());
    case OrBetter: return m_sample.exact.shareOrBetter(category);
    case Share: return m_sample.counts.share(category);
    case Interval: return wilsonInterval(m_sample.counts[category], m_sample.hands()).low;
    case Exact: return m_sample.exact.share(category);
    default: return static_cast<double>(m_sample.exact.total()) / static_cast<double>(m_sample.exact[category]);
    }
}

QString StatisticsModel::textAt(HandCategory category, int column) const {
    if (hides(column))
        return QStringLiteral("?");
    const int digits = PokerNumbers::digitsFor(m_sample.hands());
    switch (column) {
    case Hand: return PokerNames::of(category);
    case Dealt: return QLocale().toString(m_sample.counts[category]);
    case Expected: return PokerNumbers::expected(numberAt(category, column));
    case Interval: {
        const auto [low, high] = wilsonInterval(m_sample.counts[category], m_sample.hands());
        const int decimals = std::max(0, digits - 2 - static_cast<int>(std::floor(std::log10(100 * high))));
        return tr("%1 – %2").arg(QLocale().toString(100 * low, 'f', low > 0 ? decimals : 0),
                                 PokerNumbers::percent(high, decimals));
    }
    case Odds: return PokerNumbers::odds(m_sample.exact.share(category));
    default: return PokerNumbers::significantPercent(numberAt(category, column), digits);
    }
}

QString StatisticsModel::summaryOf(HandCategory category) const {
    const QString orBetter = PokerNumbers::significantPercent(m_sample.counts.shareOrBetter(category),
                                                              PokerNumbers::digitsFor(m_sample.hands()));
    QStringList lines{PokerNames::of(category), tr("Dealt: %1, or %2 of %3")
                                                    .arg(textAt(category, Share), textAt(category, Dealt),
                                                         PokerNumbers::hands(m_sample.hands()))};
    if (!hides(Exact))
        lines.append(tr("Exact: %1, or %2 of all %3 (%4)")
                         .arg(textAt(category, Exact), QLocale().toString(m_sample.exact[category]),
                              PokerNumbers::hands(m_sample.exact.total()), textAt(category, Odds)));
    lines.append(tr("This or better: %1 dealt, %2 exact").arg(orBetter, textAt(category, OrBetter)));
    return lines.join(u'\n');
}

} // namespace parlor
