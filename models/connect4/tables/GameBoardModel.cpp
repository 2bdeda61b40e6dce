#include "models/connect4/tables/GameBoardModel.h"

namespace parlor {

GameBoardModel::GameBoardModel(const Connect4Game& game, const GameAnalysis& analysis, const GameReview& review,
                               QObject* parent)
    : BoardModel(parent), m_game(game), m_analysis(analysis), m_review(review) {
    connect(&game, &Connect4Game::positionChanged, this, &GameBoardModel::followPosition);
    connect(&game, &Connect4Game::turnChanged, this, &GameBoardModel::followTurn);
    connect(&analysis, &GameAnalysis::verdictsChanged, this, &GameBoardModel::followVerdicts);
    connect(&analysis, &GameAnalysis::hintChanged, this, &GameBoardModel::followSketch);
    connect(&analysis, &GameAnalysis::threatsToggled, this, &GameBoardModel::followSketch);
    connect(&review, &GameReview::boardChanged, this, &GameBoardModel::followPosition);
    connect(&review, &GameReview::stageChanged, this, &GameBoardModel::followTurn);
    connect(&review, &GameReview::stageChanged, this, &GameBoardModel::followSketch);
    followPosition({});
    followTurn();
}

void GameBoardModel::followPosition(const MoveEffects& effects) {
    if (m_review.hasBoard())
        showPosition(m_review.board(), m_review.board().length(), m_game.colourOf(Side::First), effects);
    else
        showPosition(m_game.line(), m_game.ply(), m_game.colourOf(Side::First), effects);
    followSketch();
}

void GameBoardModel::followTurn() {
    const bool personPlays = m_game.humanCount() > 0 && !m_game.state().isOver();
    if (m_review.hasBoard())
        setTurn(m_review.stage() == GameReview::Stage::Trying ? BoardTurn::Move : BoardTurn::Watch);
    else
        setTurn(m_game.awaitsHuman() ? BoardTurn::Move : personPlays ? BoardTurn::Wait : BoardTurn::Watch);
    followVerdicts();
}

void GameBoardModel::followVerdicts() {
    const bool areShown = m_analysis.judgesMoves() && !m_review.hasBoard();
    QList<JudgedMove> verdicts;
    for (const BoardMove move : areShown ? m_game.rules().legalMoves(m_game.state()) : BoardMoves())
        verdicts.append({move, m_analysis.verdict(move)});
    setVerdicts(verdicts);
}

void GameBoardModel::followSketch() {
    BoardSketch sketch = m_review.hasBoard() ? m_review.sketch() : m_analysis.threats();
    if (m_analysis.hint() && !m_review.hasBoard())
        sketch.add(m_analysis.hint()->sketch(m_game.state().board));
    setSketch(sketch);
}

} // namespace parlor
