#include "app/cli/Connect4SolverCommands.h"

#include "app/cli/Connect4Input.h"
#include "models/common/Random.h"
#include "models/common/SafeSave.h"
#include "models/common/TextFile.h"
#include "models/connect4/BoardNotation.h"
#include "models/connect4/engine/BookBuilder.h"
#include "models/connect4/engine/ScoreTable.h"
#include "models/connect4/popout/PopOutSolver.h"
#include "models/connect4/rules/Variants.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <csignal>
#include <numeric>

namespace parlor {

namespace {

constexpr int millisecondsBetweenBookSaves = 30'000;
/// All positions through ply 8 fit into a book; those through ply 9 do not.
constexpr int mostFullPlies = 8;

std::atomic<bool> solverInterrupted = false;

QList<QCommandLineOption> withSolverOptions(const QList<QCommandLineOption>& options) {
    const QList<QCommandLineOption> solver{
        {"threads", "How many threads search; one a core if not given.", "N"},
        {"table-mb", "The size of the table in megabytes; 64 if not given.", "N", "64"}};
    return options + solver;
}

int chosenTableMegabytes(const Arguments& arguments) {
    return static_cast<int>(arguments.number("table-mb", 1, ScoreTable::maxMegabytes));
}

Solver chosenSolver(const Arguments& arguments, bool useBook) {
    const qint64 threads = arguments.isSet("threads") ? arguments.number("threads", 1, SolverOptions::maxThreads) : 0;
    return Solver(
        {.tableMegabytes = chosenTableMegabytes(arguments), .threads = static_cast<int>(threads), .useBook = useBook});
}

/// Runs a command, and makes a message of a table that does not fit.
template <auto Run>
void withTableMemory(const Arguments& arguments, Console& console) {
    try {
        Run(arguments, console);
    } catch (const std::bad_alloc&) {
        console.complain("There is not enough memory for the table. Ask for less with --table-mb.");
    }
}

Result<SolverPosition> unfinishedPosition(const MoveHistory& game) {
    if (game.state().isOver())
        return Failure{"The game is already over."};
    SolverPosition position(game.size().columns, game.size().rows);
    for (const BoardMove move : game.moves())
        position.play(move.column);
    return position;
}

void printScores(const Arguments& arguments, Console& console) {
    const BoardSize size = chosenSolverSize(arguments);
    const bool eachColumn = arguments.isSet("columns");
    const std::atomic<bool> never = false;
    Solver solver = chosenSolver(arguments, !arguments.isSet("no-book"));
    answerEachGame(arguments, console, {classicRules(), size}, [&](const MoveHistory& game) -> Result<QString> {
        QStringList words;
        const Result<SolverPosition> position = unfinishedPosition(game);
        if (!position)
            return position.failure();
        if (!eachColumn)
            words.append(QString::number(*solver.score(*position, never)));
        for (int column = 0; eachColumn && column < size.columns; ++column) {
            const std::optional<int> score = solver.columnScore(*position, column, never);
            words.append(score ? QString::number(*score) : QStringLiteral("x"));
        }
        return words.join(' ');
    });
}

void printPopOutEnds(const Arguments& arguments, Console& console) {
    const MoveHistory start(*variantWithKey("popout"), chosenSolverSize(arguments));
    const auto horizon = static_cast<int>(arguments.number("plies", 1, PopOutSolver::mostPlies));
    const std::atomic<bool> never = false;
    PopOutSolver solver(chosenTableMegabytes(arguments));
    answerEachGame(arguments, console, start, [&](const MoveHistory& game) -> Result<QString> {
        if (game.state().isOver())
            return Failure{"The game is already over."};
        const std::optional<int> plies = solver.pliesToEnd(game.state(), horizon, never);
        return plies ? (*plies % 2 == 1 ? "win " : "loss ") + QString::number(*plies) : QStringLiteral("unknown");
    });
}

void solveEachGame(const Arguments& arguments, Console& console) {
    const bool isPopOut = arguments.choice("variant", {"classic", "popout"}) == 1;
    if (arguments.isSet(isPopOut ? "columns" : "plies"))
        throw UsageError{isPopOut ? "--columns is for the classic game." : "--plies is for --variant popout."};
    (isPopOut ? printPopOutEnds : printScores)(arguments, console);
}

Result<OpeningBook> readBookFile(const QString& path) {
    const Result<QByteArray> bytes = TextFile::readBytes(path, OpeningBook::maxBytes);
    if (!bytes)
        return bytes.failure();
    if (auto book = OpeningBook::fromBytes(bytes->toStdString()))
        return std::move(*book);
    return Failure{path + " is not an opening book, or is damaged."};
}

BookPlan chosenBookPlan(const Arguments& arguments, Console& console) {
    const Result<MoveHistory> game = gameToGoOnFrom(arguments, console, {classicRules(), BoardSize()});
    const Result<SolverPosition> root = game ? unfinishedPosition(*game) : game.failure();
    if (!root)
        throw UsageError{"--from: " + root.error()};
    const auto plies = [&arguments](const char* option, int most) {
        return static_cast<int>(arguments.number(option, 0, most));
    };
    return {.root = *root,
            .fullPlies = plies("full", mostFullPlies),
            .perfectPlies = plies("perfect", standardShape.cells()),
            .deepestPlies = plies("deepest", standardShape.cells())};
}

void growBook(const Arguments& arguments, Console& console) {
    const QString path = arguments.operand(0);
    if (path.isEmpty())
        throw UsageError{"Name the FILE to write, or use --verify."};
    const BookPlan plan = chosenBookPlan(arguments, console);
    Solver solver = chosenSolver(arguments, false);
    Result<OpeningBook> book = QFileInfo::exists(path) ? readBookFile(path) : OpeningBook();
    if (!book)
        return console.complain(book.error());

    QElapsedTimer sinceSave;
    const auto save = [&] {
        sinceSave.start();
        const Status saved = SafeSave::save(path, QByteArray::fromStdString(book->toBytes()));
        if (!saved)
            console.complain(saved.error());
        return static_cast<bool>(saved);
    };
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { solverInterrupted = true; });
    if (!save()) // better now than after an hour's work
        return;

    BookBuilder builder(*book, solver, solverInterrupted, [&](const BookBuilder::Progress& progress) {
        if (!sinceSave.hasExpired(millisecondsBetweenBookSaves))
            return;
        console.note(QStringLiteral("Ply %1: %2 of %3").arg(progress.ply).arg(progress.done).arg(progress.total));
        if (!save())
            solverInterrupted = true;
    });
    const bool finished = builder.build(plan);
    if (!save())
        return;
    if (!finished)
        console.note("Stopped. The same command goes on from here.");
    console.print(QStringLiteral("Positions: %1").arg(book->size()));
}

void verifyBook(const Arguments& arguments, Console& console) {
    const auto wanted = static_cast<std::size_t>(arguments.number("verify", 1, OpeningBook::maxBytes));
    Random random(arguments.seed());
    Solver solver = chosenSolver(arguments, false);
    const QString path = arguments.operand(0);
    const Result<OpeningBook> book = path.isEmpty() ? OpeningBook::builtIn() : readBookFile(path);
    if (!book)
        return console.complain(book.error());

    std::vector<std::size_t> sample(book->size());
    std::iota(sample.begin(), sample.end(), 0);
    random.shuffle(sample);
    sample.resize(std::min(wanted, sample.size()));
    std::size_t right = 0;
    for (const std::size_t index : sample) {
        console.showProgress(QStringLiteral("%1 of %2 confirmed").arg(right).arg(sample.size()));
        const SolverPosition position = book->positionAt(index);
        if (confirmBookEntry(position, *book->find(position), solver, solverInterrupted).value_or(false))
            ++right;
        else
            console.complain(QStringLiteral("Entry %1 is wrong.").arg(index + 1));
    }
    console.print(QStringLiteral("%1 of %2 confirmed").arg(right).arg(sample.size()));
}

void growOrVerifyBook(const Arguments& arguments, Console& console) {
    (arguments.isSet("verify") ? verifyBook : growBook)(arguments, console);
}

} // namespace

BoardSize chosenSolverSize(const Arguments& arguments) {
    const Result<BoardSize> size = BoardNotation::parseSize(arguments.text("size"), classicRules());
    if (!size)
        throw UsageError{size.error()};
    if (!SolverPosition::fits(size->columns, size->rows))
        throw UsageError{"The board is too large for the solver: columns x (rows + 1) must be at most 64."};
    return *size;
}

QList<Command> connect4SolverCommands() {
    const BookPlan usual;
    const auto plyOption = [](const QString& name, const QString& holds, int ply) {
        const QString number = QString::number(ply);
        return QCommandLineOption(name, holds + " through this ply; " + number + " if not given.", "PLY", number);
    };
    return {{"solve", "[FILE]",
             "Gives the exact score of each classic game for the player to move.\n"
             "Reads a game a line, such as 4453, from FILE or standard input.\n"
             "0 is a draw and above 0 a win; the further from 0, the sooner the game ends.\n"
             "For Pop Out it gives \"win P\" or \"loss P\", where the game ends after P more plies, or \"unknown\".",
             withSolverOptions(
                 {{"size", "Columns by rows; 7x6 if not given. Columns x (rows + 1) is at most 64.", "CxR", "7x6"},
                  {"variant", "classic or popout; classic if not given. Pop Out takes one thread and no book.", "KEY",
                   "classic"},
                  {"plies", "How far to search in Pop Out, from 1 to 120; 25 if not given.", "N", "25"},
                  {"columns", "Give the score of playing each column, or x for a full one."},
                  {"no-book", "Search every position, also those in the opening book."},
                  fromZeroOption()}),
             withTableMemory<solveEachGame>},
            {"book", "[FILE]",
             "Generates a 7x6 opening book, or checks one.\nCtrl+C saves FILE and stops; the same command goes on from "
             "there.",
             withSolverOptions({plyOption("full", "Every position", usual.fullPlies),
                                plyOption("perfect", "Those that perfect play meets", usual.perfectPlies),
                                plyOption("deepest", "Of those, the ones after a costly one", usual.deepestPlies),
                                {"from", "The game that the book starts from.", "MOVES", "start"},
                                fromZeroOption(),
                                {"verify", "Solve N random entries of FILE, or of the built-in book, afresh.", "N"},
                                Arguments::seedOption()}),
             withTableMemory<growOrVerifyBook>}};
}

} // namespace parlor
