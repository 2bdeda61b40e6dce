#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/advisor/DrawAdvisor.h"

namespace parlor {

/// The five places of the advisor's hand in a row, with CardRole and Qt::CheckStateRole. A ticked card is held.
class AdvisorCardsModel : public PokerItemModel {
    Q_OBJECT

public:
    explicit AdvisorCardsModel(DrawAdvisor& advisor, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    std::optional<Card> cardAt(const QModelIndex& index) const;
    bool isTicked(const QModelIndex& index) const;

    DrawAdvisor& m_advisor;
};

} // namespace parlor
