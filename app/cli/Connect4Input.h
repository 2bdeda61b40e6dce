#pragma once

#include "app/cli/Command.h"
#include "models/connect4/MoveHistory.h"

namespace parlor {

/// For each command that reads games.
QCommandLineOption fromZeroOption();

/// Reads a game a line from the command's FILE or standard input, and prints its moves and then the answer, if any.
/// `start` is the game with no moves.
void answerEachGame(const Arguments& arguments, Console& console, const MoveHistory& start,
                    const std::function<Result<QString>(const MoveHistory&)>& answer);

/// The game that --from holds.
Result<MoveHistory> gameToGoOnFrom(const Arguments& arguments, Console& console, const MoveHistory& start);

} // namespace parlor
