#pragma once

#include "models/common/Result.h"
#include "models/questions/world/World.h"

#include <QDir>

namespace parlor {

/// Reads questions.txt and things/*.txt, whose form docs/internals/world.md describes. A failure names the file and the
/// line.
Result<World> readWorld(const QDir& folder);

} // namespace parlor
