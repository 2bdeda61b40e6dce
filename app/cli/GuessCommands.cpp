#include "app/cli/Command.h"

namespace parlor {

CommandGroup guessCommands() {
    return {"guess", {}};
}

} // namespace parlor
