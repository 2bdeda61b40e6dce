#include "app/cli/Command.h"

namespace parlor {

CommandGroup pokerCommands() {
    return {"poker", {}};
}

} // namespace parlor
