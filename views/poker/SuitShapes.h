#pragma once

#include "models/poker/Card.h"

#include <QPainterPath>

namespace parlor {

/// A suit's outline, filling the square of side `size` around `centre`. Fonts differ in their suits or lack them.
QPainterPath suitShape(Card::Suit suit, const QPointF& centre, qreal size);

} // namespace parlor
