#pragma once

#include "models/poker/CardText.h"
#include "models/poker/HandValue.h"

namespace parlor {

/// Ranks 5 to 7 cards the way a rule book does, by trying every five of them. It shares no logic with the program.
HandValue plainValue(std::span<const Card> cards);

/// The cards of a text that is known to be good.
CardSet cardSet(const QString& text);

} // namespace parlor
