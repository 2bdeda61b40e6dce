#pragma once

class QWidget;

namespace parlor {

/// What Tab (`forwards`) or Shift+Tab should do inside `holder`: follow its layouts, and so the order of reading. Qt
/// follows the order in which widgets got their parents, and stops at any widget with a focus proxy, which skips some
/// controls and traps the focus in others. False if there is nowhere to go.
bool moveFocusByLayout(const QWidget& holder, bool forwards);

} // namespace parlor
