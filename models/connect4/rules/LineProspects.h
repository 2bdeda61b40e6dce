#pragma once

#include "models/connect4/GameBoard.h"

namespace parlor {

/// How much nearer the mover is to a line of `length` (4 or 5) than the opponent: a guess from the lines that are still
/// open, and from the cells that would complete one.
int lineProspects(const GameBoard& board, Side mover, int length);

} // namespace parlor
