#pragma once

#include "app/games/Wiring.h"

namespace parlor {

/// Fills `wirings` with every game's, in the order of the side list.
void wireGames(Profile& profile, Wirings& wirings);

} // namespace parlor
