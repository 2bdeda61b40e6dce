#include "models/poker/advisor/HoldsModel.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/advisor/HoldCell.h"

namespace parlor {

namespace {

QVariant chanceData(const Hold& hold, int place, const VideoPoker& game, int role) {
    const double chance = hold.outcomes.chanceOf(place);
    switch (role) {
    case Qt::DisplayRole:
        return chance == 0 ? "–" : PokerNumbers::significantPercent(chance, chance < 0.001 ? 1 : chance < 0.1 ? 2 : 3);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: return hold.outcomes.describeChanceOf(place, game);
    case HoldsModel::NumberRole: return chance;
    default: return {};
    }
}

} // namespace

HoldsModel::HoldsModel(const DrawAdvisor& advisor, QObject* parent)
    : PokerItemModel(static_cast<int>(advisor.holds().size()), FirstChance + advisor.game().finalHandCount(), parent),
      m_advisor(advisor),
      m_game(&advisor.game()) {
    connect(&advisor, &DrawAdvisor::changed, this, [this] {
        const auto rows = static_cast<int>(m_advisor.holds().size());
        if (std::exchange(m_game, &m_advisor.game()) == &m_advisor.game())
            refresh(rows);
        else
            reshape(rows, FirstChance + m_game->finalHandCount());
    });
}

QVariant HoldsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_advisor.holds().size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    const Hold& hold = m_advisor.holds()[index.row()];
    switch (index.column()) {
    case Kept: return holdCell(m_advisor.hand(), hold.places, role);
    case ExpectedPay: return payData(hold, role);
    default: return chanceData(hold, index.column() - FirstChance, *m_game, role);
    }
}

QVariant HoldsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return section < FirstChance ? alignmentOf(section) : static_cast<int>(Qt::AlignCenter);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    return section == Kept          ? tr("Hold")
           : section == ExpectedPay ? tr("Expected payout")
                                    : m_game->finalHands[section - FirstChance].name();
}

QVariant HoldsModel::payData(const Hold& hold, int role) const {
    const double best = m_advisor.holds().front().expectedPay;
    switch (role) {
    case Qt::DisplayRole: return QLocale().toString(hold.expectedPay, 'f', 4);
    case Qt::ToolTipRole:
        return hold.expectedPay == best ? tr("No hold pays more.")
                                        : tr("%1 less than the best hold.").arg(writtenPay(best - hold.expectedPay));
    case NumberRole: return hold.expectedPay;
    case BarRole: return best > 0 ? hold.expectedPay / best : 0;
    default: return {};
    }
}

} // namespace parlor
