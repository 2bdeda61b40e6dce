#pragma once

#include "app/games/Wiring.h"
#include "models/poker/table/TableGame.h"
#include "models/records/StoredState.h"

namespace parlor {

/// Joins five-card draw at the table to its page, its stored hand and the records.
class PokerTableWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    QList<PageEntry> pages() override;
    QList<RecordsTabEntry> recordsTabs() override;
    QList<GameStory> stories() override;

private:
    void createGame();
    Page* createPage(QWidget& window);

    StoredState<SavedTable> m_stored{records(), "table", person()};
    std::optional<TableGame> m_game;
};

} // namespace parlor
