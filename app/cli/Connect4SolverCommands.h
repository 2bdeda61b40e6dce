#pragma once

#include "app/cli/Command.h"
#include "models/connect4/GameBoard.h"

namespace parlor {

/// The value of --size, which the solver must be able to hold.
BoardSize chosenSolverSize(const Arguments& arguments);

/// `connect4 solve` and `connect4 book`.
QList<Command> connect4SolverCommands();

} // namespace parlor
