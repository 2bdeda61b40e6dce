#include "models/connect4/coach/Tactics.h"

namespace parlor {

BoardMoves winningMoves(const BoardRules& rules, BoardState state, Side side) {
    state.mover = side;
    BoardMoves wins;
    for (const BoardMove move : rules.legalMoves(state)) {
        if (stateAfter(rules, state, move).winner() == side)
            wins.add(move);
    }
    return wins;
}

std::optional<BoardMove> trapMove(const BoardRules& rules, BoardState state, Side side) {
    state.mover = side;
    for (const BoardMove move : rules.legalMoves(state)) {
        const BoardState next = stateAfter(rules, state, move);
        const auto loses = [&](BoardMove reply) {
            const BoardState last = stateAfter(rules, next, reply);
            return last.winner() == side || (last.mover == side && !winningMoves(rules, last, side).empty());
        };
        if (!next.isOver() && next.mover != side && std::ranges::all_of(rules.legalMoves(next), loses))
            return move;
    }
    return std::nullopt;
}

BoardState stateAfter(const BoardRules& rules, BoardState state, BoardMove move) {
    rules.apply(state, move, nullptr);
    return state;
}

std::optional<BoardCell> cellOfMove(const GameBoard& board, BoardMove move) {
    if (!move.hasColumn())
        return std::nullopt;
    return BoardCell{move.column, move.kind == BoardMove::Kind::Drop ? board.height(move.column) : 0};
}

BoardSketch threatsOf(const BoardRules& rules, const GameBoard& board, Side side) {
    BoardSketch sketch;
    for (int column = 0; column < board.columns(); ++column) {
        for (int row = board.height(column); row < board.rows(); ++row)
            sketch.add(threatAt(rules, board, side, {column, row}));
    }
    return sketch;
}

BoardSketch threatAt(const BoardRules& rules, const GameBoard& board, Side side, BoardCell cell) {
    const auto isOnBoard = [&board](BoardCell place) {
        return place.column >= 0 && place.column < board.columns() && place.row >= 0 && place.row < board.rows();
    };
    // Where discs are kept, a line wins nothing.
    if (rules.traits().discsToKeep > 0 || !isOnBoard(cell) || board.at(cell))
        return {};
    const auto lastInRun = [&](int across, int up) {
        BoardCell last = cell;
        for (BoardCell next{cell.column + across, cell.row + up}; isOnBoard(next) && board.at(next) == side;
             next = {next.column + across, next.row + up})
            last = next;
        return last;
    };
    BoardSketch sketch;
    for (const auto& [across, up] : {std::pair(0, 1), std::pair(1, 0), std::pair(1, 1), std::pair(1, -1)}) {
        const DiscLine run{lastInRun(-across, -up), lastInRun(across, up)};
        if (std::max(run.to.column - run.from.column, run.to.row - run.from.row) + 1 >= rules.traits().lineLength)
            sketch.lines.push_back({run, side});
    }
    if (!sketch.lines.empty())
        sketch.marks.push_back({cell, CellMark::Kind::Threat, side});
    return sketch;
}

BoardSketch openWinsOf(const BoardRules& rules, const BoardState& state, Side side) {
    BoardSketch sketch;
    for (const BoardMove move : winningMoves(rules, state, side)) {
        if (move.kind == BoardMove::Kind::Drop)
            sketch.add(threatAt(rules, state.board, side, *cellOfMove(state.board, move)));
        else if (move.hasColumn())
            sketch.marks.push_back({*cellOfMove(state.board, move), CellMark::Kind::Threat, side});
    }
    return sketch;
}

Trap Trap::in(const BoardRules& rules, const BoardState& state) {
    const Side winner = opponentOf(state.mover);
    const BoardMoves ways = winningMoves(rules, state, winner);
    Trap trap{ways.size() > 1 ? Shape::TwoWays : Shape::NoGoodReply, openWinsOf(rules, state, winner)};
    if (ways.size() > 1)
        return trap;
    for (int column = 0; column < state.board.columns(); ++column) {
        if (!ways.empty() && ways[0] != BoardMove::drop(column))
            continue;
        const BoardSketch above = threatAt(rules, state.board, winner, {column, state.board.height(column) + 1});
        trap.sketch.add(above);
        if (!ways.empty() && !above.marks.empty())
            trap.shape = Shape::Stacked;
    }
    return trap;
}

} // namespace parlor
