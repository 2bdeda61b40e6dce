#pragma once

#include "app/cli/Command.h"

namespace parlor {

/// `poker match`: plays two computers against each other at five-card draw.
Command pokerMatchCommand();
/// `poker train`: trains a heads-up strategy, and saves it.
Command pokerTrainCommand();

} // namespace parlor
