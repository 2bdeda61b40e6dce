#include "models/connect4/coach/Hint.h"

namespace parlor {

namespace {

constexpr int hintedColumns = 3;

Hint::Idea ideaBehind(const BoardRules& rules, const BoardState& state, BoardMove move) {
    using Idea = Hint::Idea;
    const Side rival = opponentOf(state.mover);
    const BoardState after = stateAfter(rules, state, move);
    if (after.winner() == state.mover)
        return Idea::Win;
    if (rules.traits().discsToKeep > 0)
        return Idea::Quiet;
    if (!winningMoves(rules, state, rival).empty())
        return Idea::Block;
    if (trapMove(rules, state, state.mover))
        return Idea::SetTrap;
    if (trapMove(rules, state, rival) && !trapMove(rules, after, rival))
        return Idea::StopTrap;
    const BoardSketch threats = threatsOf(rules, state.board, state.mover);
    if (threatsOf(rules, after.board, state.mover).marks.size() > threats.marks.size())
        return Idea::MakeThreat;
    const auto isUnderThreat = [&](const CellMark& mark) {
        return mark.cell.row == state.board.height(mark.cell.column) + 1 && mark.cell.column != move.column;
    };
    if (std::ranges::any_of(threatsOf(rules, state.board, rival).marks, isUnderThreat))
        return Idea::AvoidThreat;
    const bool isCentral = std::abs(2 * move.column + 1 - state.board.columns()) <= 2;
    return move.kind == BoardMove::Kind::Drop && isCentral ? Idea::Centre : Idea::Quiet;
}

} // namespace

Hint Hint::of(const BoardRules& rules, const BoardState& state, const MoveVerdict& best) {
    // The position picks the move's place among the columns, or it would always be the middle one.
    const int place = static_cast<int>(state.key() % hintedColumns);
    const int first = std::clamp(best.move.column - place, 0, state.board.columns() - hintedColumns);
    return {best, state.mover, ideaBehind(rules, state, best.move), first, first + hintedColumns - 1};
}

BoardSketch Hint::sketch(const GameBoard& board) const {
    BoardSketch shown;
    if (step == Step::What || !best.move.hasColumn())
        return shown;
    if (step == Step::Move) {
        shown.marks.push_back({*cellOfMove(board, best.move), CellMark::Kind::Suggested, side});
        return shown;
    }
    for (int column = firstColumn; column <= lastColumn; ++column) {
        const BoardCell cell = *cellOfMove(board, {best.move.kind, static_cast<std::int8_t>(column)});
        if (cell.row < board.rows())
            shown.marks.push_back({cell, CellMark::Kind::Region, side});
    }
    return shown;
}

} // namespace parlor
