#pragma once

#include "models/connect4/rules/BoardRules.h"

#include <QStringList>

namespace parlor {

/// How well the computer plays: the five levels, and then the ladder's ten rungs, each the weakest first.
enum class Connect4Level {
    Random,
    Easy,
    Medium,
    Strong,
    Perfect,
    Mouse,
    Frog,
    Rabbit,
    Penguin,
    Cat,
    Dog,
    Bear,
    Fox,
    Wolf,
    Owl,
};

/// The level's place on the ladder, from 1; 0 for one of the five levels.
constexpr int rungOf(Connect4Level level) {
    return std::max(0, static_cast<int>(level) - static_cast<int>(Connect4Level::Perfect));
}

constexpr Connect4Level levelOnRung(int rung) {
    return static_cast<Connect4Level>(static_cast<int>(Connect4Level::Perfect) + rung);
}

inline constexpr int topRung = rungOf(Connect4Level::Owl);

/// What the console and the settings call the levels, in their order.
QStringList levelKeys();

/// The name, in English, under which the level plays. The top level is "Expert" where it is not sure to be perfect.
QString levelName(Connect4Level level, const BoardRules& rules, BoardSize size);
/// The level that has this key, or that of a computer of this name, to which a number may have been added.
std::optional<Connect4Level> levelNamed(const QString& name);

} // namespace parlor
