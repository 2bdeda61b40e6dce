#pragma once

#include "models/common/Result.h"
#include "models/poker/draw/DrawOutcomes.h"

namespace parlor {

/// What Jacks or Better video poker pays for each final hand, for a stake of 1. A pair pays only from jacks up, and a
/// high card never does.
class PayTable {
    Q_DECLARE_TR_FUNCTIONS(PayTable)

public:
    static constexpr int maxPay = 100'000;

    /// Reads a name(); commas may stand for its slashes.
    static Result<PayTable> fromName(const QString& name);
    /// "9/6" for what a full house and a flush pay, if the rest is as usual. Otherwise all nine pays from the royal
    /// flush down, as "800/50/25/9/6/4/3/2/1".
    QString name() const;

    int pay(HandCategory category) const { return m_pays[static_cast<std::size_t>(category)]; }
    /// False, and no change, for a high card or a pay outside 0 to maxPay.
    bool setPay(HandCategory category, int pay);

    /// What all the draws pay together.
    qint64 totalPay(const DrawOutcomes& outcomes) const;

    bool operator==(const PayTable&) const = default;

private:
    std::array<int, handCategoryCount> m_pays{0, 1, 2, 3, 4, 6, 9, 25, 50, 800};
};

} // namespace parlor
