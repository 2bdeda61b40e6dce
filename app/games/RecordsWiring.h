#pragma once

#include "app/games/Wiring.h"
#include "views/records/RecordsPage.h"

namespace parlor {

/// Gathers the games' stories and tables on the Records page.
class RecordsWiring : public Wiring {
    Q_OBJECT

public:
    RecordsWiring(Profile& profile, const Wirings& games) : Wiring(profile), m_games(games) {}

    QList<PageEntry> pages() override;

private:
    Page* createPage();

    const Wirings& m_games;
    RecordsPage::Place m_place; ///< so that the next player sees the same of their own
};

} // namespace parlor
