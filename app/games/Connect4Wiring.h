#pragma once

#include "app/games/Wiring.h"
#include "models/records/GameRecord.h"

namespace parlor {

class Connect4Game;
class Connect4Page;
struct Connect4Setup;

/// Joins Connect Four to its page, the settings and the records.
class Connect4Wiring : public Wiring {
    Q_OBJECT

public:
    explicit Connect4Wiring(Profile& profile);

    Page* createPage(const QString& key) override;
    /// Opens a stored game for review.
    void review(const GameRecord& record);

private:
    Connect4Setup lastChoice() const;
    void renamePlayer(const QString& oldName, const QString& newName);
    void resumeOrStart();
    void saveGame();
    void readRecords();

    Connect4Game* m_game = nullptr;
    Connect4Page* m_page = nullptr;
};

} // namespace parlor
