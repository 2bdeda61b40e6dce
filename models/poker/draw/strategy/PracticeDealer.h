#pragma once

#include "models/poker/draw/Hold.h"

/// Hands that are worth practising. Each search tries a limited number of deals, so that it is over within a moment
/// under any pay table.
namespace parlor::practiceDealer {

/// For a stake of 1.
constexpr double closeMargin = 0.05;

/// Whether a hold of another kind is worse than the best of `holds`, but by no more than closeMargin.
bool isClose(const PokerHand& hand, const QList<Hold>& holds, const PayTable& payTable);
/// A close decision or, under pays that leave hardly any, some other hand.
PokerHand closeDecision(const PayTable& payTable, Random& random);
/// A hand whose best hold is of the kind that was missed, and which offers the kind that was chosen instead. Where
/// those are rare, it is the same hand in other suits and another order.
PokerHand handLike(const GradedHold& mistake, const PayTable& payTable, Random& random);

} // namespace parlor::practiceDealer
