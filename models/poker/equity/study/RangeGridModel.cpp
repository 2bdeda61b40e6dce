#include "models/poker/equity/study/RangeGridModel.h"

#include "models/poker/PokerNames.h"

namespace parlor {

RangeGridModel::RangeGridModel(EquityStudy& study, QObject* parent)
    : PokerItemModel(Card::rankCount, Card::rankCount, parent), m_study(study) {
    connect(&study, &EquityStudy::entriesChanged, this, &RangeGridModel::follow);
    connect(&study, &EquityStudy::selectionChanged, this, &RangeGridModel::follow);
    follow();
}

QVariant RangeGridModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const HandKind kind(index.row(), index.column());
    const int held = m_range.countOf(kind);
    switch (role) {
    case Qt::DisplayRole: return kind.name();
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return tr("%1: %2 of %3 hands").arg(spokenName(kind), QString::number(held), QString::number(kind.size()));
    case Qt::CheckStateRole:
        return static_cast<int>(held == 0 ? Qt::Unchecked : held < kind.size() ? Qt::PartiallyChecked : Qt::Checked);
    case BarRole: return static_cast<double>(held) / kind.size();
    default: return {};
    }
}

Qt::ItemFlags RangeGridModel::flags(const QModelIndex& index) const {
    return PokerItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid());
}

bool RangeGridModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    const bool included = value.toInt() != Qt::Unchecked;
    HandRange range = included && m_range.size() == 1 ? HandRange() : m_range;
    range.set(HandKind(index.row(), index.column()), included);
    if (range != m_range)
        m_study.setRange(range);
    return true;
}

void RangeGridModel::follow() {
    m_range = m_study.entries().rangeOf(m_study.subject());
    refresh(Card::rankCount);
}

QString RangeGridModel::spokenName(HandKind kind) {
    if (kind.isPair())
        return tr("two %1").arg(PokerNames::ofSeveral(kind.high()));
    return (kind.isSuited() ? tr("%1 and %2 of one suit") : tr("%1 and %2 of different suits"))
        .arg(PokerNames::of(kind.high()), PokerNames::of(kind.low()));
}

} // namespace parlor
