#include "app/cli/Connect4CoachCommands.h"

#include "app/cli/Connect4Input.h"
#include "app/cli/Connect4SolverCommands.h"
#include "models/connect4/BoardNotation.h"
#include "models/connect4/puzzles/PuzzleMaker.h"
#include "models/connect4/rules/Variants.h"
#include "models/connect4/search/SolverJudge.h"

#include <unordered_set>

namespace parlor {

namespace {

/// A small board has only so many puzzles of one length, and may have none.
constexpr int mostGamesWithoutNewPuzzle = 20'000;

void printMistakes(const Arguments& arguments, Console& console) {
    const BoardSize size = chosenSolverSize(arguments);
    Solver solver({.threads = 0});
    answerEachGame(arguments, console, {classicRules(), size}, [&](const MoveHistory& game) {
        QStringList mistakes;
        int ply = 0;
        for (const std::optional<MistakeKind> kind : mistakeKindsIn(game, solver)) {
            ++ply;
            if (kind)
                mistakes.append(QString::number(ply) + ':' + mistakeKey(*kind));
        }
        return mistakes.join(' ');
    });
}

void printPuzzles(const Arguments& arguments, Console& console) {
    const auto length = static_cast<int>(arguments.number("moves", 1, Puzzle::longestWin));
    const qint64 count = arguments.number("count", 1, 1'000'000);
    const std::atomic<bool> never = false;
    Solver solver({.tableMegabytes = 16});
    PuzzleMaker maker(never, solver, chosenSolverSize(arguments));
    Random random(arguments.seed());
    std::unordered_set<CellSet> printed;
    for (int fruitless = 0; std::ssize(printed) < count && !console.hasFailed(); ++fruitless) {
        if (fruitless == mostGamesWithoutNewPuzzle) {
            console.complain(QStringLiteral("Only %1 of %2 puzzles were found. Try a larger board or fewer moves.")
                                 .arg(QString::number(printed.size()), QString::number(count)));
            return;
        }
        const std::optional<Puzzle> puzzle = maker.findInOneGame(PuzzleTheme::Win, length, random);
        if (puzzle && printed.insert(SolverJudge::positionOf(puzzle->start()).key()).second) {
            console.print(puzzle->moves + ' ' + BoardNotation::column(puzzle->firstAnswer()));
            fruitless = 0;
        }
    }
}

} // namespace

QList<Command> connect4CoachCommands() {
    const QCommandLineOption size("size", "Columns by rows; 7x6 if not given. Columns x (rows + 1) is at most 64.",
                                  "CxR", "7x6");
    return {{"review",
             "[FILE]",
             "Lists the mistakes in each classic game, as PLY:KEY.\n"
             "Reads a game a line, such as 4453, from FILE or standard input.\n"
             "Keys: missed-win, missed-block, under-threat, allowed-fork, missed-fork, lost-win, lost-draw, gave-way.",
             {size, fromZeroOption()},
             printMistakes},
            {"puzzle",
             "",
             "Makes puzzles: a game so far, and the only column that wins in N moves.",
             {{"moves", "The winner's moves, from 1 to 7.", "N"},
              {"count", "How many different puzzles; 1 if not given.", "K", "1"},
              Arguments::seedOption(),
              size},
             printPuzzles}};
}

} // namespace parlor
