#pragma once

#include "models/connect4/rules/BoardRules.h"
#include "models/connect4/tables/BoardSketch.h"

/// What can be seen in a position of any variant by looking a move or two ahead.
namespace parlor {

/// The moves by which `side` would win at once, were it their turn.
BoardMoves winningMoves(const BoardRules& rules, BoardState state, Side side);
/// A move by which `side`, were it their turn, would win with their next one whatever the reply.
std::optional<BoardMove> trapMove(const BoardRules& rules, BoardState state, Side side);
BoardState stateAfter(const BoardRules& rules, BoardState state, BoardMove move);

/// Where a drop lands, or the disc that a pop takes.
std::optional<BoardCell> cellOfMove(const GameBoard& board, BoardMove move);
/// Each empty cell that would complete a line of the side's, whether or not it can be played yet, with those lines.
BoardSketch threatsOf(const BoardRules& rules, const GameBoard& board, Side side);
/// The part of threatsOf() that one cell completes.
BoardSketch threatAt(const BoardRules& rules, const GameBoard& board, Side side, BoardCell cell);
/// The ways in which `side` would win at once.
BoardSketch openWinsOf(const BoardRules& rules, const BoardState& state, Side side);

/// Why the mover cannot stop the other side from winning with its next move.
struct Trap {
    enum class Shape {
        TwoWays,
        Stacked, ///< blocking the one way opens the cell above it
        NoGoodReply,
    };

    Shape shape = Shape::NoGoodReply;
    BoardSketch sketch;

    static Trap in(const BoardRules& rules, const BoardState& state);
};

} // namespace parlor
