#pragma once

#include "models/connect4/coach/ForcedWin.h"
#include "models/connect4/coach/Mistake.h"

namespace parlor {

/// Something to see on the board about a mistake whose win or loss lies many moves ahead.
struct SlowClue {
    /// The first that fits.
    enum class Kind {
        SpoiledThreat, ///< the move went under the mover's own threat, which can now be blocked
        KeyCell,       ///< the better move takes a cell of the line with which the rival won the game
        Plan,          ///< the lines that end the forced win are half made
        MoreLines,     ///< more open lines pass through the better move's cell
        FarOff,
        None, ///< the mistake needs no clue, or nothing is proved yet
    };

    Kind kind = Kind::None;
    BoardSketch sketch;
    int playedLines = 0; ///< the open lines through the mistake's cell, for MoreLines

    /// For the move at `ply` of a finished game.
    static SlowClue of(const MoveHistory& game, int ply, const Mistake& mistake, const std::optional<ForcedWin>& win);
};

} // namespace parlor
