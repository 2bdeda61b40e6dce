#include "app/cli/Command.h"

namespace parlor {

CommandGroup connect4Commands() {
    return {"connect4", {}};
}

} // namespace parlor
