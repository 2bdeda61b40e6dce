#pragma once

#include "app/cli/Command.h"

namespace parlor {

/// `poker equity`: each Hold'em player's share of the pot, exact or simulated.
Command pokerEquityCommand();

} // namespace parlor
