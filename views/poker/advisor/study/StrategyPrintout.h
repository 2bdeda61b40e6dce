#pragma once

#include "views/common/print/Printout.h"

namespace parlor {

class PayTable;
struct StrategyCard;

/// The card under its pay table and `summary`, on one page if readable letters allow.
Printout strategyPrintout(const StrategyCard& card, const PayTable& payTable, const QString& summary);

} // namespace parlor
