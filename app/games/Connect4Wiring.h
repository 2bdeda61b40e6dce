#pragma once

#include "app/games/Wiring.h"
#include "models/connect4/coach/GameReview.h"
#include "models/connect4/ladder/LadderProgress.h"
#include "models/connect4/puzzles/PuzzleTrainer.h"
#include "models/records/StoredState.h"

#include <QPointer>

namespace parlor {

class Connect4Page;

/// Joins Connect Four to its pages, its stored game, its puzzles and the records.
class Connect4Wiring : public Wiring {
    Q_OBJECT

public:
    explicit Connect4Wiring(Profile& profile);

    QList<PageEntry> pages() override;
    QList<RecordsTabEntry> recordsTabs() override;
    QList<GameStory> stories() override;

private:
    static constexpr const char* choiceName = "connect4/setup";
    static constexpr const char* gameName = "connect4/game";

    void createModels();
    Page* createPage();
    Page* createPuzzlesPage();
    PuzzleTrainer& trainer();
    void keepAsPuzzle(int ply);
    void showLadder();
    void countLadderWin();
    void changeLadder(const std::function<void(LadderProgress&)>& change);
    LadderProgress ladder();
    void review(const GameRecord& record);
    Connect4Setup lastChoice();
    void renamePlayer(const QString& oldName, const QString& newName);
    void readRecords();

    StoredState<Connect4Setup> m_storedChoice{records(), choiceName, person()};
    StoredState<SavedConnect4Game> m_storedGame{records(), gameName, person()};
    StoredState<PuzzleProgress> m_storedPuzzles{records(), "connect4/puzzles"};
    StoredState<LadderProgress> m_storedLadder{records(), "connect4/ladder"};
    std::optional<Connect4Game> m_game;
    std::optional<GameAnalysis> m_analysis;
    std::optional<GameReview> m_review;
    std::optional<PuzzleTrainer> m_trainer;
    QPointer<Connect4Page> m_page;
};

} // namespace parlor
