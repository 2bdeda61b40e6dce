#pragma once

#include "app/cli/Console.h"
#include "models/questions/GuessingRound.h"

/// The words in which the console plays 20 Questions, on a tree and against the World.
namespace parlor {

/// Puts the round's prompt, whose text is given, and hands the reply on. False at the end of the input.
bool takeTurn(Console& console, GuessingRound& round, const QString& text);

/// Both ask again after an empty line.
std::optional<QString> askText(Console& console, const QString& prompt);
std::optional<QString> askForName(Console& console);

QString differenceLine(const QString& question, Reply said, Reply known);
QString refusedGuessLine(const QString& answer);

} // namespace parlor
