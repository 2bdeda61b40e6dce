#include "app/games/PerPlayer.h"

namespace parlor {

PerPlayer::PerPlayer(Profile& profile, std::function<std::unique_ptr<Wiring>()> create)
    : Wiring(profile), m_create(std::move(create)) {
    connect(&profile, &Profile::personChanged, this, &PerPlayer::wire);
    wire();
}

void PerPlayer::wire() {
    if (m_game)
        return;
    m_game = m_create();
    connect(m_game.get(), &Wiring::pageWanted, this, &Wiring::pageWanted);
    connect(m_game.get(), &Wiring::noticed, this, &Wiring::noticed);
    connect(m_game.get(), &Wiring::failed, this, &Wiring::failed);
}

} // namespace parlor
