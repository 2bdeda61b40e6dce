#include "models/connect4/tables/GameBoardModel.h"

namespace parlor {

GameBoardModel::GameBoardModel(const Connect4Game& game, const GameAnalysis& analysis, QObject* parent)
    : BoardModel(parent), m_game(game), m_analysis(analysis) {
    connect(&game, &Connect4Game::positionChanged, this, &GameBoardModel::followPosition);
    connect(&game, &Connect4Game::turnChanged, this, &GameBoardModel::followTurn);
    connect(&analysis, &GameAnalysis::verdictsChanged, this, &GameBoardModel::followVerdicts);
    connect(&analysis, &GameAnalysis::hintChanged, this, &GameBoardModel::followHint);
    followPosition({});
    followTurn();
    followHint();
}

void GameBoardModel::followPosition(const MoveEffects& effects) {
    showPosition(m_game.line(), m_game.ply(), m_game.colourOf(Side::First), effects);
}

void GameBoardModel::followTurn() {
    const bool personPlays = m_game.humanCount() > 0 && !m_game.state().isOver();
    setTurn(m_game.awaitsHuman() ? BoardTurn::Move : personPlays ? BoardTurn::Wait : BoardTurn::Watch);
    followVerdicts();
}

void GameBoardModel::followVerdicts() {
    QList<JudgedMove> verdicts;
    for (const BoardMove move : m_analysis.judgesMoves() ? m_game.rules().legalMoves(m_game.state()) : BoardMoves())
        verdicts.append({move, m_analysis.verdict(move)});
    setVerdicts(verdicts);
}

void GameBoardModel::followHint() {
    BoardSketch sketch;
    if (const std::optional<MoveVerdict>& hint = m_analysis.hint(); hint && hint->move.hasColumn()) {
        const int row = hint->move.kind == BoardMove::Kind::Drop ? m_game.state().board.height(hint->move.column) : 0;
        sketch.marks.push_back({{hint->move.column, row}, CellMark::Kind::Suggested});
    }
    setSketch(sketch);
}

} // namespace parlor
