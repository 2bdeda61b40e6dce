#pragma once

#include "models/poker/table/TableState.h"

namespace parlor {

/// Splits what was staked into the main pot and the side pots, and pays each to the best hand shown among those who
/// matched it. Odd chips go one each to the winners nearest the button's left.
void settlePots(TableState& table);

} // namespace parlor
