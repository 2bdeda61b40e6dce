#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/odds/OddsSample.h"

namespace parlor {

/// The categories of one deck beside those of the standard deck, with a word on each that has overtaken another.
class WhatIfModel : public PokerItemModel {
    Q_OBJECT

public:
    /// The NumberRole of Hand is its HandCategory.
    enum Column { Hand, Count, Exact, Dealt, StandardExact, StandardDealt, Order, ColumnCount };

    explicit WhatIfModel(QObject* parent = nullptr) : PokerItemModel(handCategoryCount, ColumnCount, parent) {}

    void compare(const OddsSample& sample, const OddsSample& standard);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    double numberAt(HandCategory category, int column) const;
    QString textAt(HandCategory category, int column) const;
    QString changeOfOrder(HandCategory category) const;

    OddsSample m_sample;
    OddsSample m_standard;
};

} // namespace parlor
