#include "models/poker/advisor/PayTableModel.h"

#include "models/poker/PokerNumbers.h"

namespace parlor {

PayTableModel::PayTableModel(DrawAdvisor& advisor, QObject* parent)
    : PokerItemModel(advisor.game().finalHandCount(), ColumnCount, parent), m_advisor(advisor) {
    connect(&advisor, &DrawAdvisor::heldChanged, this, [this] { refresh(m_advisor.game().finalHandCount()); });
}

QVariant PayTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || placeAt(index) < 0)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (index.column() == Chance)
        return chanceAt(placeAt(index), role);
    if (index.column() == Hand)
        return role == Qt::DisplayRole ? m_advisor.game().finalHands[placeAt(index)].name() : QVariant();
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return m_advisor.payTable().pay(placeAt(index));
    return {};
}

QVariant PayTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role == Qt::ToolTipRole && section == Chance)
        return tr("The chance of each final hand, with the cards that are marked as held.");
    return role == Qt::DisplayRole ? QStringList{tr("Final hand"), tr("Pays"), tr("Chance")}.value(section)
                                   : QVariant();
}

Qt::ItemFlags PayTableModel::flags(const QModelIndex& index) const {
    const bool isEditable =
        index.column() == Pays && placeAt(index) >= 0 && m_advisor.game().finalHands[placeAt(index)].canPay();
    return PokerItemModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool PayTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = false;
    const int pay = value.toInt(&isNumber);
    PayTable payTable = m_advisor.payTable();
    if (role != Qt::EditRole || !isNumber || !flags(index).testFlag(Qt::ItemIsEditable) ||
        !payTable.setPay(placeAt(index), pay))
        return false;
    m_advisor.setPayTable(payTable);
    return true;
}

QVariant PayTableModel::chanceAt(int place, int role) const {
    if (m_advisor.heldRow() < 0)
        return {};
    const DrawOutcomes& outcomes = m_advisor.holds()[m_advisor.heldRow()].outcomes;
    const double chance = outcomes.chanceOf(place);
    switch (role) {
    case Qt::DisplayRole: return chance == 0 ? "–" : PokerNumbers::significantPercent(chance, 3);
    case Qt::ToolTipRole: return outcomes.describeChanceOf(place, m_advisor.game());
    case NumberRole: return chance;
    case BarRole:
        return static_cast<double>(outcomes.finalHands[place]) /
               static_cast<double>(std::ranges::max(outcomes.finalHands));
    default: return {};
    }
}

} // namespace parlor
