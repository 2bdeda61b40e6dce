#include "app/games/TableSounds.h"

#include "app/games/GameSounds.h"
#include "models/poker/table/TableGame.h"
#include "views/common/sound/Cues.h"

#include <QWidget>

namespace parlor {

void addTableSounds(QWidget& page, const TableGame& game) {
    const auto soundLastDeed = [&page, &game] {
        const TableEvent deed = game.view().table.events.back();
        if (deed.kind == TableEvent::Fold || deed.kind == TableEvent::Show || deed.kind == TableEvent::Draw)
            playSound(page, Sound::Card);
        else if (deed.kind != TableEvent::Check)
            playSound(page, Sound::Chips);
    };
    QObject::connect(&game, &TableGame::changed, &page,
                     whenRisen([&game] { return std::ssize(game.view().table.events); }, soundLastDeed));
    QObject::connect(&game, &TableGame::dealt, &page, [&page] {
        for (const int milliseconds : {0, 90, 180})
            playSound(page, Sound::Card, std::chrono::milliseconds(milliseconds));
    });
    // A hand is too short for confetti, and a fold is no loss to dwell on.
    QObject::connect(&game, &TableGame::handEnded, &page, [&page, &game](const HandRecord& /*hand*/, int chips) {
        if (chips != 0 && !game.view().own().folded)
            playSound(page, chips > 0 ? Sound::Win : Sound::Loss);
    });
}

} // namespace parlor
