#pragma once

#include "models/poker/PokerHand.h"

#include <QVariant>

namespace parlor {

/// The data of a PokerItemModel's cell that shows some of a hand's cards. CardRole lists the whole hand, and NumberRole
/// says which are kept, as in Hold::places.
QVariant holdCell(const PokerHand& hand, unsigned places, int role);
/// The same with every card kept.
QVariant handCell(const PokerHand& hand, int role);

/// An expected payout, or a loss of one, which must never read as 0.0000.
QString writtenPay(double pay);

} // namespace parlor
