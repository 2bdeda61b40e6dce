#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/advisor/DrawAdvisor.h"

namespace parlor {

/// An advisor's holds, best first, each with its expected payout and the chance of every FinalHand.
class HoldsModel : public PokerItemModel {
    Q_OBJECT

public:
    /// Kept is a holdCell().
    enum Column { Kept, ExpectedPay, FirstChance };

    explicit HoldsModel(const DrawAdvisor& advisor, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant payData(const Hold& hold, int role) const;

    const DrawAdvisor& m_advisor;
    const VideoPoker* m_game; ///< whose final hands the columns are
};

} // namespace parlor
