#include "app/cli/Command.h"
#include "app/cli/Connect4CoachCommands.h"
#include "app/cli/Connect4Input.h"
#include "app/cli/Connect4SolverCommands.h"
#include "models/connect4/BoardNotation.h"
#include "models/connect4/rules/Variants.h"
#include "models/connect4/search/MoveAdvisor.h"

namespace parlor {

namespace {

constexpr int deepestPerft = BoardSize::most * BoardSize::most;

QStringList variantKeys() {
    QStringList keys;
    for (const BoardRules* rules : allVariants())
        keys.append(rules->key());
    return keys;
}

QList<QCommandLineOption> withBoardOptions(const QList<QCommandLineOption>& options) {
    const QList<QCommandLineOption> board{
        {"size", "Columns by rows, from 4x4 to 20x20; 7x6 unless the variant needs another.", "CxR"},
        {"variant", "One of " + variantKeys().join(", ") + "; classic if not given.", "KEY", "classic"}};
    return options + board;
}

QCommandLineOption effortOption() {
    return {"effort", "The share of its usual budget that a search gets, from 1 to 100.", "PERCENT", "100"};
}

MoveAdvisor chosenAdvisor(const Arguments& arguments) {
    return MoveAdvisor(static_cast<int>(arguments.number("effort", 1, 100)));
}

MoveHistory chosenStart(const Arguments& arguments) {
    const BoardRules& rules = *allVariants()[arguments.choice("variant", variantKeys())];
    if (!arguments.isSet("size"))
        return {rules, rules.traits().usualSize};
    const Result<BoardSize> size = BoardNotation::parseSize(arguments.text("size"), rules);
    if (!size)
        throw UsageError{size.error()};
    return {rules, *size};
}

void printGameResults(const Arguments& arguments, Console& console) {
    answerEachGame(arguments, console, chosenStart(arguments), [](const MoveHistory& game) {
        constexpr std::array words{"unfinished", "first", "second", "draw"};
        return QString(words[static_cast<int>(game.state().result)]);
    });
}

void printPerft(const Arguments& arguments, Console& console) {
    const auto depth = static_cast<int>(Arguments::toNumber("DEPTH", arguments.operand(0), 0, deepestPerft));
    Result<MoveHistory> from = gameToGoOnFrom(arguments, console, chosenStart(arguments));
    if (from)
        console.print(QString::number(from->countSequences(depth)));
    else
        console.complain("--from: " + from.error());
}

void printLevelMoves(const Arguments& arguments, Console& console) {
    const auto level = static_cast<Connect4Level>(arguments.choice("level", levelKeys()));
    const std::atomic<bool> neverStop = false;
    Random random(arguments.seed());
    MoveAdvisor advisor = chosenAdvisor(arguments);
    answerEachGame(arguments, console, chosenStart(arguments), [&](const MoveHistory& game) -> Result<QString> {
        if (game.state().isOver())
            return Failure{"The game is already over."};
        return BoardNotation::move(advisor.choose(game, level, random, neverStop));
    });
}

void printMatch(const Arguments& arguments, Console& console) {
    const auto levelAt = [&arguments](int index) {
        return static_cast<Connect4Level>(Arguments::toChoice("LEVEL", arguments.operand(index), levelKeys()));
    };
    const std::array levels{levelAt(0), levelAt(1)};
    const qint64 games = arguments.number("games", 1, 1'000'000'000);
    const MoveHistory start = chosenStart(arguments);
    Random random(arguments.seed());
    MoveAdvisor advisor = chosenAdvisor(arguments);
    MatchScore score;
    while (score.games() < games) {
        console.showProgress(QStringLiteral("Game %1 of %2").arg(score.games() + 1).arg(games));
        playMatchGame(start, levels, advisor, random, score);
    }
    console.print(QStringLiteral("%1 %2 %3").arg(score.wins).arg(score.losses).arg(score.ties));
}

} // namespace

CommandGroup connect4Commands() {
    const QString levels =
        levelKeys().first(static_cast<int>(levelOnRung(1))).join(", ") + ", or the ladder's rung1 to rung10";
    const QString gamesInput = "\nReads a game a line, such as 4453, from FILE or standard input.";
    const QList<Command> commands{
        {"result", "[FILE]", "Says how each game ended: first, second, draw or unfinished." + gamesInput,
         withBoardOptions({fromZeroOption()}), printGameResults},
        {"perft", "DEPTH", "Counts the legal move sequences of exactly this length.",
         withBoardOptions({{"from", "The game to go on from.", "MOVES", "start"}, fromZeroOption()}), printPerft},
        {"move", "[FILE]", "Gives the move that a level plays in each game." + gamesInput,
         withBoardOptions(
             {{"level", "One of " + levels + ".", "LEVEL"}, Arguments::seedOption(), effortOption(), fromZeroOption()}),
         printLevelMoves},
        {"match", "LEVEL LEVEL",
         "Prints the first level's wins, losses and ties against the second.\nThe starter alternates. Levels: " +
             levels + ".",
         withBoardOptions({{"games", "How many games to play.", "N"}, Arguments::seedOption(), effortOption()}),
         printMatch}};
    return {"connect4", commands + connect4SolverCommands() + connect4CoachCommands()};
}

} // namespace parlor
