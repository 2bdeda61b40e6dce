#pragma once

#include "app/games/Wiring.h"

namespace parlor {

/// Gathers the games' tabs on the Records page.
class RecordsWiring : public Wiring {
    Q_OBJECT

public:
    RecordsWiring(Profile& profile, const Wirings& games) : Wiring(profile), m_games(games) {}

    QList<PageEntry> pages() override;

private:
    Page* createPage();

    const Wirings& m_games;
};

} // namespace parlor
