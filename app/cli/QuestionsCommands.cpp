#include "app/cli/Command.h"

namespace parlor {

CommandGroup questionsCommands() {
    return {"questions", {}};
}

} // namespace parlor
