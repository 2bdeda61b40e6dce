#pragma once

#include "app/games/Wiring.h"
#include "models/guess/GuessGame.h"
#include "models/records/StoredState.h"

namespace parlor {

/// Joins Guess the number to its page, its stored round and the records.
class GuessWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    QList<PageEntry> pages() override;
    QList<RecordsTabEntry> recordsTabs() override;
    QList<GameStory> stories() override;

private:
    Page* createPage();
    GuessGame& game();

    StoredState<SavedGuessGame> m_stored{records(), "guess", person()};
    std::optional<GuessGame> m_game;
};

} // namespace parlor
