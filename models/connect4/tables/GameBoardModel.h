#pragma once

#include "models/connect4/coach/GameReview.h"
#include "models/connect4/tables/BoardModel.h"

namespace parlor {

/// The board of a game in play: it follows the game's position, and what the analysis says of it. While the review
/// has a board of its own, it shows that.
class GameBoardModel : public BoardModel {
    Q_OBJECT

public:
    GameBoardModel(const Connect4Game& game, const GameAnalysis& analysis, const GameReview& review,
                   QObject* parent = nullptr);

private:
    void followPosition(const MoveEffects& effects);
    void followTurn();
    void followVerdicts();
    void followSketch();

    const Connect4Game& m_game;
    const GameAnalysis& m_analysis;
    const GameReview& m_review;
};

} // namespace parlor
