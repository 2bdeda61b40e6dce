#pragma once

#include "app/cli/Arguments.h"
#include "app/cli/Console.h"

#include <QCommandLineOption>

#include <functional>

namespace parlor {

/// One console command, such as `poker rank`. The console speaks English whatever the locale, so that programs can
/// read it.
struct Command {
    QString name;
    QString operands; ///< as the help shows them, such as "HAND [FILE]"; it also says how many are allowed
    QString summary;
    QList<QCommandLineOption> options;
    /// Reports bad input through Console::complain(), and wrong usage by throwing UsageError.
    std::function<void(const Arguments&, Console&)> run;
};

/// The commands of one game.
struct CommandGroup {
    QString name;
    QList<Command> commands;
};

CommandGroup connect4Commands();
CommandGroup guessCommands();
CommandGroup pokerCommands();
CommandGroup questionsCommands();

} // namespace parlor
