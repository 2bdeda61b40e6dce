#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/advisor/DrawAdvisor.h"

namespace parlor {

/// Every FinalHand from the best down: what it pays, which can be edited, and its chance with the marked hold.
class PayTableModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Hand, Pays, Chance, ColumnCount };

    explicit PayTableModel(DrawAdvisor& advisor, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    int placeAt(const QModelIndex& index) const { return m_advisor.game().finalHandCount() - 1 - index.row(); }
    QVariant chanceAt(int place, int role) const;

    DrawAdvisor& m_advisor;
};

} // namespace parlor
