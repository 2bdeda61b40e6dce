#include "app/cli/Dispatcher.h"

#include <algorithm>

namespace parlor {

namespace {

bool asksForHelp(const QString& word) {
    return word == "--help" || word == "-h" || word == "help";
}

QString overview(const QList<CommandGroup>& groups) {
    QString text = "Usage: parlor-cli GAME COMMAND [options]\n";
    for (const CommandGroup& group : groups) {
        text += '\n';
        for (const Command& command : group.commands) {
            const QString call = group.name + ' ' + command.name;
            text += "  " + call.leftJustified(19) + command.summary.section('\n', 0, 0) + '\n';
        }
    }
    return text + "\nEvery command has --help.";
}

template <typename Named>
const Named& named(const QList<Named>& items, const QString& what, const QString& name) {
    QStringList names;
    for (const Named& item : items)
        names.append(item.name);
    if (name.isEmpty())
        throw UsageError{QStringLiteral("%1 is missing: choose one of %2.").arg(what, names.join(", "))};
    return items[Arguments::toChoice(what, name, names)];
}

void checkOperands(const QString& pattern, const QStringList& given) {
    const QStringList names = pattern.split(' ', Qt::SkipEmptyParts);
    const auto required = std::ranges::count_if(names, [](const QString& name) { return !name.startsWith('['); });
    if (given.size() < required)
        throw UsageError{QStringLiteral("%1 is missing.").arg(names[given.size()])};
    if (given.size() > names.size() && !pattern.contains("..."))
        throw UsageError{QStringLiteral("\"%1\" is one argument too many.").arg(given[names.size()])};
}

void runCommand(const QString& call, const Command& command, const QStringList& words, Console& console) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, "Shows this help."});
    if (!parser.parse(QStringList(call) + words))
        throw UsageError{parser.errorText()};
    if (parser.isSet("help")) {
        // Qt's first line knows nothing of the game and the command.
        const QString usage = QStringLiteral("Usage: %1 [options] %2").arg(call, command.operands).trimmed();
        console.print(usage + '\n' + parser.helpText().section('\n', 1).trimmed());
        return;
    }
    checkOperands(command.operands, parser.positionalArguments());
    command.run(Arguments(parser), console);
}

} // namespace

int dispatch(const QList<CommandGroup>& groups, const QStringList& words, Console& console) {
    QString call = "parlor-cli";
    try {
        if (words.value(0) == "--version") {
            console.print("parlor-cli " PARLOR_VERSION);
        } else if (asksForHelp(words.value(0))) {
            console.print(overview(groups));
        } else {
            const CommandGroup& group = named(groups, "The game", words.value(0));
            call += ' ' + group.name;
            if (asksForHelp(words.value(1))) {
                console.print(overview({group}));
            } else {
                const Command& command = named(group.commands, "The command", words.value(1));
                call += ' ' + command.name;
                runCommand(call, command, words.mid(2), console);
            }
        }
    } catch (const UsageError& error) {
        console.note(QStringLiteral("%1\nSee \"%2 --help\".").arg(error.message, call));
        return 2;
    }
    return console.hasFailed() ? 1 : 0;
}

} // namespace parlor
