#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/equity/study/EquityStudy.h"

namespace parlor {

/// The range of a study's subject as 13 by 13 kinds to tick. BarRole is the share of a kind's hands that it holds.
class RangeGridModel : public PokerItemModel {
    Q_OBJECT

public:
    explicit RangeGridModel(EquityStudy& study, QObject* parent = nullptr);

    const HandRange& range() const { return m_range; }

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// A first tick replaces a single hand of another kind.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();
    static QString spokenName(HandKind kind);

    EquityStudy& m_study;
    HandRange m_range;
};

} // namespace parlor
