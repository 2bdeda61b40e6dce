#pragma once

#include "models/common/Badge.h"

class QPainter;

namespace parlor {

/// Paints within 50 units of the origin.
void paintAnimalFace(QPainter& painter, Animal animal);

} // namespace parlor
