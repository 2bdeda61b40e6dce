#pragma once

#include "models/poker/equity/HandRange.h"

namespace parlor {

/// All kinds, from the greatest equity against one random hand to the least.
const std::vector<HandKind>& kindsByStrength();
/// The strongest kinds, as many as come nearest to `share` of all hands.
HandRange bestHands(double share);

} // namespace parlor
