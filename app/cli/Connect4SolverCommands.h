#pragma once

#include "app/cli/Command.h"

namespace parlor {

/// `connect4 solve` and `connect4 book`.
QList<Command> connect4SolverCommands();

} // namespace parlor
