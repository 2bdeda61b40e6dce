#include "models/poker/advisor/ReviewModels.h"

#include "models/poker/advisor/HoldCell.h"
#include "models/poker/draw/strategy/HoldWords.h"

namespace parlor {

namespace {

QVariant costCell(double cost, double highest, int role) {
    switch (role) {
    case Qt::DisplayRole: return writtenPay(cost);
    case PokerItemModel::NumberRole: return cost;
    case PokerItemModel::BarRole: return cost / highest;
    default: return {};
    }
}

} // namespace

MistakesModel::MistakesModel(const DrawAdvisor& advisor, QObject* parent)
    : PokerItemModel(static_cast<int>(advisor.round().mistakes().size()), ColumnCount, parent), m_advisor(advisor) {
    connect(&advisor, &DrawAdvisor::changed, this,
            [this] { refresh(static_cast<int>(m_advisor.round().mistakes().size())); });
}

QVariant MistakesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || placeInRound(index.row()) < 0)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column() == Cost ? 1 : 0);
    const QList<PracticeRound::Hand>& hands = m_advisor.round().hands;
    const auto& [grade, isPutRight] = hands[placeInRound(index.row())];
    switch (index.column()) {
    case Hand: return handCell(grade.hand, role);
    case Kept: return holdCell(grade.hand, grade.chosen.places, role);
    case Cost: return costCell(grade.cost(), hands[placeInRound(0)].grade.cost(), role);
    default: return role == Qt::DisplayRole ? (isPutRight ? tr("Solved") : tr("Still open")) : QVariant();
    }
}

QVariant MistakesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section == Cost ? 1 : 0);
    return role == Qt::DisplayRole
               ? QStringList{tr("Hand"), tr("You kept"), tr("Cost"), tr("Second try")}.value(section)
               : QVariant();
}

int MistakesModel::firstOpenRow() const {
    for (int row = 0; placeInRound(row) >= 0; ++row) {
        if (!m_advisor.round().hands[placeInRound(row)].isPutRight)
            return row;
    }
    return 0;
}

MissedKindsModel::MissedKindsModel(const DrawAdvisor& advisor, QObject* parent)
    : PokerItemModel(0, ColumnCount, parent), m_advisor(advisor) {
    connect(&advisor, &DrawAdvisor::changed, this, &MissedKindsModel::follow);
    follow();
}

QVariant MissedKindsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_kinds.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    const PracticeRound::MissedKind& missed = m_kinds[index.row()];
    if (index.column() == Cost)
        return costCell(missed.cost, m_kinds.front().cost, role);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Mistakes)
        return missed.mistakes;
    const QString title = HoldWords::titleOf(missed.kind, m_advisor.game());
    //: A kind of hold, and how many wild cards were dealt.
    return missed.kind.wilds == 0 ? title
                                  : tr("%1 (%2)").arg(title, HoldWords::sectionOf(missed.kind.wilds, m_advisor.game()));
}

QVariant MissedKindsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    return role == Qt::DisplayRole ? QStringList{tr("The best hold was"), tr("Missed"), tr("Cost")}.value(section)
                                   : QVariant();
}

void MissedKindsModel::follow() {
    m_kinds = m_advisor.round().missedKinds(m_advisor.payTable());
    refresh(static_cast<int>(m_kinds.size()));
}

} // namespace parlor
