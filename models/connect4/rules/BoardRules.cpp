#include "models/connect4/rules/BoardRules.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/rules/LineProspects.h"
#include "models/connect4/search/Judge.h"

namespace parlor {

bool BoardRules::hasMoveKind(BoardMove::Kind kind) const {
    return std::ranges::find(m_traits.moveKinds, kind) != m_traits.moveKinds.end();
}

Status BoardRules::checkSize(BoardSize size) const {
    const BoardSize least = m_traits.leastSize;
    const BoardSize most = m_traits.mostSize;
    if (size.columns >= least.columns && size.columns <= most.columns && size.rows >= least.rows &&
        size.rows <= most.rows)
        return Success{};
    if (least == most)
        return Failure{tr("%1 is played on %2 only.").arg(title(), BoardNotation::size(least))};
    return Failure{tr("%1 is played on boards from %2 to %3.")
                       .arg(title(), BoardNotation::size(least), BoardNotation::size(most))};
}

BoardState BoardRules::start(BoardSize size) const {
    return {.board = GameBoard(size)};
}

Status BoardRules::checkMove(const BoardState& state, BoardMove move) const {
    if (legalMoves(state).contains(move))
        return Success{};
    if (state.isOver())
        return Failure{tr("The game is already over.")};
    if (!hasMoveKind(move.kind))
        return Failure{tr("%1 has no such move.").arg(title())};
    const QString column = BoardNotation::column(move.column);
    if (move.column < 0 || move.column >= state.board.columns())
        return Failure{tr("The board has no column %1.").arg(column)};
    if (const QString reason = objection(state, move); !reason.isEmpty())
        return Failure{reason};
    if (move.kind == BoardMove::Kind::Pop)
        return Failure{tr("You have no disc at the bottom of column %1.").arg(column)};
    return Failure{tr("Column %1 is full.").arg(column)};
}

void BoardRules::apply(BoardState& state, BoardMove move, MoveEffects* effects) const {
    dropToWin(state, move.column, effects);
    if (!state.isOver() && state.board.isFull())
        state.result = BoardResult::Draw;
    state.passTurn();
}

std::vector<DiscLine> BoardRules::winningLines(const BoardState& state) const {
    const std::optional<Side> winner = state.winner();
    return winner ? state.board.lines(*winner, m_traits.lineLength) : std::vector<DiscLine>();
}

int BoardRules::estimate(const BoardState& state) const {
    return lineProspects(state.board, state.mover, m_traits.lineLength);
}

std::unique_ptr<Judge> BoardRules::makeJudge() const {
    return nullptr;
}

BoardMoves BoardRules::offer(const BoardState& state) const {
    BoardMoves moves;
    for (int column = 0; column < state.board.columns(); ++column) {
        if (state.board.hasRoom(column))
            moves.add(BoardMove::drop(column));
    }
    return moves;
}

void BoardRules::offerPops(const BoardState& state, BoardMoves& moves) {
    for (int column = 0; column < state.board.columns(); ++column) {
        if ((state.board.discs(state.mover)[column] & 1U) != 0)
            moves.add(BoardMove::pop(column));
    }
}

void BoardRules::dropDisc(BoardState& state, int column, MoveEffects* effects) {
    const int row = state.board.drop(column, state.mover);
    if (effects)
        effects->movements.push_back({state.mover, {column, state.board.rows()}, {column, row}});
}

void BoardRules::popDisc(BoardState& state, int column, MoveEffects* effects) {
    for (int row = 0; effects && row < state.board.height(column); ++row)
        effects->movements.push_back({*state.board.at({column, row}), {column, row}, {column, row - 1}});
    state.board.pop(column);
}

void BoardRules::dropToWin(BoardState& state, int column, MoveEffects* effects) const {
    dropDisc(state, column, effects);
    if (state.board.hasLineTouching(column, state.mover, m_traits.lineLength))
        state.declareWinner(state.mover);
}

void BoardRules::awardLines(BoardState& state) const {
    if (const std::optional<Side> winner = state.board.winner(m_traits.lineLength, state.mover))
        state.declareWinner(*winner);
}

} // namespace parlor
