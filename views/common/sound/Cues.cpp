#include "views/common/sound/Cues.h"

#include "views/common/controls/Controls.h"
#include "views/common/sound/Confetti.h"
#include "views/common/sound/Speaker.h"

namespace parlor {

void playSound(const QWidget& source, Sound sound, std::chrono::milliseconds delay) {
    // A result waits for the sound of the move that brought it.
    if (sound == Sound::Win || sound == Sound::Loss)
        delay += std::chrono::milliseconds(300);
    auto* speaker = source.window()->findChild<Speaker*>({}, Qt::FindDirectChildrenOnly);
    if (speaker && source.isVisible())
        speaker->play(sound, delay);
}

void celebrate(QWidget& source) {
    playSound(source, Sound::Win);
    if (source.isVisible() && animationsEnabled(source) && !source.findChild<Confetti*>())
        (new Confetti(source))->show();
}

} // namespace parlor
