#pragma once

#include "app/cli/Command.h"

namespace parlor {

/// `questions world`: rounds against the World, or its table.
Command worldCommand();

} // namespace parlor
