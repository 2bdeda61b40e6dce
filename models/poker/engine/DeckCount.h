#pragma once

#include "models/poker/engine/DeckSetup.h"

namespace parlor {

/// How many of all the hands that a sound setup can deal fall in each category. The cards of `doubled` are in the deck
/// twice, which is for hands of five. It multiplies out the ways to each set of ranks, and so takes milliseconds.
CategoryCounts countHands(const DeckSetup& deck, int cardsPerHand, CardSet doubled = {});

} // namespace parlor
