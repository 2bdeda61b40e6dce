#pragma once

#include "app/cli/Command.h"

namespace parlor {

Command pokerDrawCommand();
Command pokerPaybackCommand();

} // namespace parlor
