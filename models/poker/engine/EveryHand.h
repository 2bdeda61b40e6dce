#pragma once

#include "models/poker/engine/HandBatch.h"

#include <functional>

namespace parlor {

/// Turns ascending card indices into the next set of as many cards. From 0 1 2 and so on, the sets come in order of
/// their highest card, then their next highest.
void stepToNextSet(std::span<std::uint8_t> cards);

/// Hands every hand of 5 to 7 cards to `visit`, in the order of stepToNextSet(). A batch's first `hands` places hold
/// hands, and the rest are gaps.
void forEveryHand(int cardsPerHand, const std::function<void(HandBatch& batch, int hands)>& visit);

/// How many of all hands of 5 to 7 cards fall in each category. The first call for a size classifies every one of them.
const CategoryCounts& exactCounts(int cardsPerHand);

} // namespace parlor
