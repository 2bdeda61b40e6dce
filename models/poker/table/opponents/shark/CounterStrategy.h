#pragma once

#include "models/poker/table/opponents/shark/RivalNotes.h"

namespace parlor {

/// Works out, over the whole HeadsUpTree, what each action wins from a rival who plays as the notes say, and moves
/// `base` towards the best one: the further, the more it gains and the more the notes are trusted.
HeadsUpStrategy counterStrategy(const HeadsUpStrategy& base, const RivalNotes& rival);

} // namespace parlor
