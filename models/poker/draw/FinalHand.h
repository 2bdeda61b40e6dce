#pragma once

#include "models/poker/draw/DrawOutcomes.h"

namespace parlor {

/// A kind of hand that video poker tells apart: the ten categories, with the pair split at jacks.
class FinalHand {
    Q_DECLARE_TR_FUNCTIONS(FinalHand)

public:
    static constexpr int count = handCategoryCount + 1;

    /// From 0 for a high card to `count` - 1 for a royal flush.
    explicit FinalHand(int place) : m_place(place) {}

    HandCategory category() const { return handCategories[m_place > lowPair ? m_place - 1 : m_place]; }
    bool canPay() const { return m_place > lowPair; }
    QString name() const;

    double chanceIn(const DrawOutcomes& outcomes) const;
    /// The chance as an exact fraction, in a sentence.
    QString describeChance(const DrawOutcomes& outcomes) const;

private:
    static constexpr int lowPair = 1;
    static constexpr int highPair = 2;

    qint64 drawsIn(const DrawOutcomes& outcomes) const;

    int m_place;
};

} // namespace parlor
