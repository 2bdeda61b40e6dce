#pragma once

#include "app/cli/Command.h"

namespace parlor {

/// `connect4 review` and `connect4 puzzle`.
QList<Command> connect4CoachCommands();

} // namespace parlor
