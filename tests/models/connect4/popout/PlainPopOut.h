#pragma once

#include "models/connect4/MoveHistory.h"

namespace parlor {

/// Whether `attacker` can force a win within `plies`, by trying every move under the game's own rules.
inline bool plainlyWins(MoveHistory& game, Side attacker, int plies) {
    if (game.state().isOver() || plies == 0)
        return game.state().winner() == attacker;
    const bool attacks = game.state().mover == attacker;
    for (const BoardMove move : game.legalMoves()) {
        game.playLegal(move);
        const bool wins = plainlyWins(game, attacker, plies - 1);
        game.undo();
        if (wins == attacks)
            return wins;
    }
    return !attacks;
}

/// The plies to the end, if either side can force it within `horizon`.
inline std::optional<int> plainPliesToEnd(MoveHistory game, int horizon) {
    const Side mover = game.state().mover;
    for (int plies = 1; plies <= horizon; ++plies) {
        if (plainlyWins(game, plies % 2 == 1 ? mover : opponentOf(mover), plies))
            return plies;
    }
    return std::nullopt;
}

/// Whether some position has come up twice.
inline bool hasRepetition(const MoveHistory& game) {
    for (int ply = 0; ply <= game.length(); ++ply) {
        if (game.wouldDrawByRepetition(game.stateAt(ply).key()))
            return true;
    }
    return false;
}

} // namespace parlor
