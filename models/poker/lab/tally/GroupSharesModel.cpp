#include "models/poker/lab/tally/GroupSharesModel.h"

#include "models/poker/PokerNumbers.h"

#include <QLocale>

namespace parlor {

void GroupSharesModel::follow(const QList<Tally>& tallies, const OddsSample& total, HandCategory category,
                              ExactValues exact) {
    m_tallies = tallies;
    m_tallies.append({tr("Total"), total.counts});
    m_category = category;
    m_exact = exact == ExactValues::Shown ? std::optional(total.exact.share(category)) : std::nullopt;
    refresh(static_cast<int>(m_tallies.size()));
}

QVariant GroupSharesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_tallies.size())
        return {};
    const auto& [group, counts] = m_tallies[index.row()];
    const double share = index.column() == Exact ? m_exact.value_or(0) : counts.share(m_category);
    switch (role) {
    case Qt::DisplayRole: return index.column() == Group ? group : PokerNumbers::significantPercent(share, 3);
    case NumberRole: return share;
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        //: A group's name, its share, its count, and all its hands.
        return tr("%1: %2, or %3 of %4")
            .arg(group, PokerNumbers::significantPercent(counts.share(m_category), 3),
                 QLocale().toString(counts[m_category]), PokerNumbers::hands(counts.total()));
    default: return {};
    }
}

} // namespace parlor
