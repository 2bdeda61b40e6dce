#pragma once

#include "models/connect4/coach/Tactics.h"
#include "models/connect4/search/MoveVerdict.h"

namespace parlor {

/// A good move, given away a little at a time.
struct Hint {
    enum class Step { What, Where, Move };
    /// What to look for: the first that fits.
    enum class Idea { Win, Block, SetTrap, StopTrap, MakeThreat, AvoidThreat, Centre, Quiet };

    MoveVerdict best;
    Side side = Side::First;
    Idea idea = Idea::Quiet;
    /// A few neighbouring columns, one of which is the move's.
    int firstColumn = 0;
    int lastColumn = 0;
    Step step = Step::What;

    static Hint of(const BoardRules& rules, const BoardState& state, const MoveVerdict& best);

    void advance() { step = step == Step::What ? Step::Where : Step::Move; }
    /// What this step shows on the board.
    BoardSketch sketch(const GameBoard& board) const;
};

} // namespace parlor
