#include "models/poker/draw/PayTableModel.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/draw/FinalHand.h"

namespace parlor {

namespace {

FinalHand finalHandIn(int row) {
    return FinalHand(FinalHand::count - 1 - row);
}

double greatestChance(const DrawOutcomes& outcomes) {
    double greatest = 0;
    for (int place = 0; place < FinalHand::count; ++place)
        greatest = std::max(greatest, FinalHand(place).chanceIn(outcomes));
    return greatest;
}

} // namespace

PayTableModel::PayTableModel(DrawAdvisor& advisor, QObject* parent)
    : PokerItemModel(FinalHand::count, ColumnCount, parent), m_advisor(advisor) {
    connect(&advisor, &DrawAdvisor::heldChanged, this, [this] { refresh(FinalHand::count); });
}

QVariant PayTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const FinalHand finalHand = finalHandIn(index.row());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (index.column() == Chance)
        return chanceAt(index.row(), role);
    if (index.column() == Hand)
        return role == Qt::DisplayRole ? finalHand.name() : QVariant();
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return finalHand.canPay() ? m_advisor.payTable().pay(finalHand.category()) : 0;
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
    const bool isEditable = index.column() == Pays && finalHandIn(index.row()).canPay();
    return PokerItemModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool PayTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = false;
    const int pay = value.toInt(&isNumber);
    PayTable payTable = m_advisor.payTable();
    if (role != Qt::EditRole || !isNumber || !flags(index).testFlag(Qt::ItemIsEditable) ||
        !payTable.setPay(finalHandIn(index.row()).category(), pay))
        return false;
    m_advisor.setPayTable(payTable);
    return true;
}

QVariant PayTableModel::chanceAt(int row, int role) const {
    if (m_advisor.heldRow() < 0)
        return {};
    const DrawOutcomes& outcomes = m_advisor.holds()[m_advisor.heldRow()].outcomes;
    const double chance = finalHandIn(row).chanceIn(outcomes);
    switch (role) {
    case Qt::DisplayRole: return chance == 0 ? "–" : PokerNumbers::significantPercent(chance, 3);
    case Qt::ToolTipRole: return finalHandIn(row).describeChance(outcomes);
    case NumberRole: return chance;
    case BarRole: return chance / greatestChance(outcomes);
    default: return {};
    }
}

} // namespace parlor
