#pragma once

#include "models/poker/draw/PerfectPlay.h"

namespace parlor {

/// How far a purse is likely to have moved, in stakes, after some hands of perfect play.
struct PurseOutlook {
    int hands = 0;
    qint64 low = 0;    ///< 5% of players end lower
    qint64 middle = 0; ///< the median
    qint64 high = 0;   ///< 5% end higher
    double chanceAhead = 0;

    /// From the whole distribution, since a rare royal flush makes it nothing like a bell.
    static PurseOutlook after(int hands, const PayTable& payTable, const PerfectPlay& play);
};

} // namespace parlor
