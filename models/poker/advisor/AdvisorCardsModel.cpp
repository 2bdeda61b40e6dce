#include "models/poker/advisor/AdvisorCardsModel.h"

#include "models/poker/PokerNames.h"

namespace parlor {

AdvisorCardsModel::AdvisorCardsModel(DrawAdvisor& advisor, QObject* parent)
    : PokerItemModel(1, PokerHand::fullSize, parent), m_advisor(advisor) {
    connect(&advisor, &DrawAdvisor::heldChanged, this, [this] { refresh(rowCount()); });
}

QVariant AdvisorCardsModel::data(const QModelIndex& index, int role) const {
    const std::optional<Card> card = cardAt(index);
    if (!card)
        return role == Qt::AccessibleTextRole ? tr("No card yet") : QVariant();
    switch (role) {
    case Qt::DisplayRole: return card->toString();
    case Qt::AccessibleTextRole: return PokerNames::of(*card);
    case Qt::CheckStateRole: return static_cast<int>(isTicked(index) ? Qt::Checked : Qt::Unchecked);
    case CardRole: return card->index();
    default: return {};
    }
}

Qt::ItemFlags AdvisorCardsModel::flags(const QModelIndex& index) const {
    return PokerItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable, cardAt(index).has_value());
}

bool AdvisorCardsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const std::optional<Card> card = cardAt(index);
    if (!card || role != Qt::CheckStateRole || (value.toInt() == Qt::Checked) == isTicked(index))
        return false;
    // A hand that is still being picked has nothing to hold, so a click takes its card back.
    if (!m_advisor.hand().isFull())
        m_advisor.pick(*card, index.column());
    else
        m_advisor.toggleHeld(index.column());
    return true;
}

std::optional<Card> AdvisorCardsModel::cardAt(const QModelIndex& index) const {
    if (index.isValid() && index.column() < m_advisor.hand().size())
        return m_advisor.hand().cards()[index.column()];
    return std::nullopt;
}

bool AdvisorCardsModel::isTicked(const QModelIndex& index) const {
    return (m_advisor.held() >> index.column() & 1) != 0;
}

} // namespace parlor
