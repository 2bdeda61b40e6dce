#pragma once

#include "models/common/Result.h"
#include "models/guess/LiarsStrategy.h"
#include "models/guess/NumberRound.h"

#include <QCoreApplication>

#include <memory>

namespace parlor {

/// The computer finds the person's secret with certainty, though up to an agreed number of answers are lies.
class LiarsRound : public NumberRound {
    Q_DECLARE_TR_FUNCTIONS(LiarsRound)

public:
    static constexpr quint64 maxNumbers = 1'000'000'000;

    /// Refuses a range of more than maxNumbers.
    static Status check(NumberRange range);

    LiarsRound(NumberRange range, int allowedLies);

    /// The N of the next "Is it greater than N?".
    qint64 threshold() const;
    void play(bool greater);

    /// The questions that the whole round takes at worst, or at the least if not isWorstCaseProven().
    int worstCase() const { return turnCount() + m_plan.questions; }
    bool isWorstCaseProven() const { return m_plan.isProven; }

    QList<Stretch> stretches() const override { return m_stretches; }
    bool isOver() const override;
    /// The one number left, once the round is over.
    qint64 number() const { return m_stretches.first().numbers.low; }
    /// The lies, once the round is over.
    QList<int> faultyTurns() const override;
    /// The places in turns() of the answers that are untrue of `secret`.
    QList<int> liesAbout(qint64 secret) const;

    /// The person says that their number was another. That leaves no number, since it takes more lies than agreed.
    void overrule(qint64 secret);
    bool isOverruled() const { return m_stretches.isEmpty(); }

private:
    void planNextQuestion();

    int m_allowedLies;
    QList<Stretch> m_stretches;
    qint64 m_claimedSecret = 0;
    LiarsStrategy::Plan m_plan;
    /// Shared, so that copies of a round search nothing twice.
    std::shared_ptr<LiarsStrategy> m_strategy = std::make_shared<LiarsStrategy>();
};

} // namespace parlor
