#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/draw/DrawAdvisor.h"

namespace parlor {

/// Cards that a person ticks, one to a cell, with CardRole and Qt::CheckStateRole.
class AdvisorCardsModel : public PokerItemModel {
    Q_OBJECT

public:
    enum class Cards {
        Hand, ///< one row of five places; a ticked card is held
        Deck, ///< a row for each suit; a ticked card is in the hand
    };

    AdvisorCardsModel(DrawAdvisor& advisor, Cards cards, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    std::optional<Card> cardAt(const QModelIndex& index) const;
    bool isTicked(const QModelIndex& index) const;

    DrawAdvisor& m_advisor;
    bool m_isDeck;
};

} // namespace parlor
