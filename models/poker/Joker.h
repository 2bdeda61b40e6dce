#pragma once

#include "models/poker/Card.h"

namespace parlor {

/// The card after the 52, for the games that have one. It can be held, written and painted, but its rank and suit mean
/// nothing, and no HandValue counts it.
constexpr Card jokerCard = Card::fromIndex(Card::count);

} // namespace parlor
