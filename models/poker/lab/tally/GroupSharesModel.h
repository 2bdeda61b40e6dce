#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/lab/tally/Tally.h"
#include "models/poker/odds/OddsSample.h"

namespace parlor {

/// One category's share in each group's tally and, last, in their total, beside the exact share.
class GroupSharesModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Group, Share, Exact, ColumnCount };

    explicit GroupSharesModel(QObject* parent = nullptr) : PokerItemModel(0, ColumnCount, parent) {}

    void follow(const QList<Tally>& tallies, const OddsSample& total, HandCategory category, ExactValues exact);

    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<Tally> m_tallies;
    HandCategory m_category = HandCategory::Pair;
    std::optional<double> m_exact;
};

} // namespace parlor
