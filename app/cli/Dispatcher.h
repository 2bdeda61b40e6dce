#pragma once

#include "app/cli/Command.h"

namespace parlor {

/// Runs the command that `words` (the command line without the program's name) ask for, or prints its help. Returns the
/// exit code: 0 when all went well, 1 for bad input, 2 for wrong usage.
int dispatch(const QList<CommandGroup>& groups, const QStringList& words, Console& console);

} // namespace parlor
