#pragma once

#include "app/cli/Command.h"

namespace parlor {

/// `poker stats`: deals hands, or counts them all, and reports how often each kind came.
Command pokerStatsCommand();

} // namespace parlor
