#pragma once

#include "models/connect4/GameAnalysis.h"
#include "models/connect4/tables/BoardModel.h"

namespace parlor {

/// The board of a game in play: it follows the game's position, and what the analysis says of it.
class GameBoardModel : public BoardModel {
    Q_OBJECT

public:
    GameBoardModel(const Connect4Game& game, const GameAnalysis& analysis, QObject* parent = nullptr);

private:
    void followPosition(const MoveEffects& effects);
    void followTurn();
    void followVerdicts();
    void followHint();

    const Connect4Game& m_game;
    const GameAnalysis& m_analysis;
};

} // namespace parlor
