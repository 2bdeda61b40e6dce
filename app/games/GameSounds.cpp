#include "app/games/GameSounds.h"

#include "models/records/Records.h"
#include "views/common/sound/Cues.h"

#include <QWidget>

namespace parlor {

void cheerResults(QWidget& page, const Records& records, RecordKind kind) {
    QObject::connect(&records, &Records::standingChanged, &page,
                     [&page, kind](RecordKind played, const Standing& before, const Standing& after) {
                         if (played == kind && after.wins > before.wins)
                             celebrate(page);
                         else if (played == kind && after.losses > before.losses)
                             playSound(page, Sound::Loss);
                     });
}

std::function<void()> whenRisen(const std::function<qsizetype()>& count, const std::function<void()>& then) {
    return [count, then, last = count()]() mutable {
        if (const qsizetype now = count(); std::exchange(last, now) < now)
            then();
    };
}

} // namespace parlor
