#pragma once

#include "app/cli/Command.h"

namespace parlor {

/// `poker runs`: repeats a deal, and lists how many runs had each count of one category.
Command pokerRunsCommand();
/// `poker tally`: adds up the counts that people made, and judges them.
Command pokerTallyCommand();

} // namespace parlor
