#pragma once

#include "app/cli/Command.h"

namespace parlor {

Command buildTreeCommand();
Command mergeTreesCommand();

} // namespace parlor
