#pragma once

#include "models/common/Settings.h"

class QAction;
class QWidget;

namespace parlor {

class CardPainter;

/// The one painter of all poker's pages in a window, so that they share its colours and its cache.
const CardPainter& cardPainterOf(QWidget& window, Settings& settings);

/// Gives a checkable action the state that it had last time, and stores it from now on.
void rememberTick(QAction* action, Settings& settings, const char* key);

} // namespace parlor
