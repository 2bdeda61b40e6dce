#pragma once

#include "views/common/sound/Sound.h"

#include <chrono>

class QWidget;

/// How a game is heard. Both do nothing unless `source` is on show, so a game that goes on behind another is silent.
namespace parlor {

void playSound(const QWidget& source, Sound sound, std::chrono::milliseconds delay = {});
/// The sound of a win, and confetti over `source` unless movement is turned off.
void celebrate(QWidget& source);

} // namespace parlor
