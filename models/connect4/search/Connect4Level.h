#pragma once

#include "models/connect4/rules/BoardRules.h"

#include <QStringList>

namespace parlor {

/// How well the computer plays, the weakest first.
enum class Connect4Level { Random, Easy, Medium, Strong, Perfect };

/// What the console and the settings call the levels, in their order.
QStringList levelKeys();

/// The name, in English, under which the level plays. The top level is "Expert" where it is not sure to be perfect.
QString levelName(Connect4Level level, const BoardRules& rules, BoardSize size);
/// The level of a computer of this name, to which a number may have been added.
std::optional<Connect4Level> levelNamed(const QString& name);

} // namespace parlor
