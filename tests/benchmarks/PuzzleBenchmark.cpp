// Times the making of each kind of rated puzzle, which happens in the background, and the slowest step of showing one
// and playing it through, which happens between two frames. Usage: PuzzleBenchmark [PUZZLES_OF_EACH_KIND]

#include "models/connect4/puzzles/PuzzleMaker.h"
#include "models/connect4/puzzles/PuzzlePlay.h"

#include <QElapsedTimer>

#include <cstdio>

namespace {

using namespace parlor;

double millisecondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double slowestStep(PuzzlePlay& play, const Puzzle& puzzle) {
    double slowest = millisecondsFor([&] { play.begin(puzzle); });
    while (!play.isOver()) {
        slowest = std::max(slowest, millisecondsFor([&] { play.requestHint(); }));
        const BoardMove move = play.hint() ? play.hint()->best.move : BoardMove();
        slowest = std::max(slowest, millisecondsFor([&] { play.submit(move); }));
    }
    return slowest;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const int count = argc > 1 ? std::max(1, QByteArray(argv[1]).toInt()) : 200;
    const std::atomic<bool> never = false;
    Solver solver({.tableMegabytes = 16});
    PuzzlePlay play;
    for (const PuzzleTheme theme : {PuzzleTheme::Win, PuzzleTheme::Save}) {
        for (int length = 1; length <= (theme == PuzzleTheme::Win ? Puzzle::longestWin : 4); ++length) {
            double making = 0;
            double slowestMaking = 0;
            double slowest = 0;
            for (int seed = 0; seed < count; ++seed) {
                Puzzle puzzle;
                const PuzzleOrder order{theme, length, static_cast<std::uint64_t>(seed)};
                const double taken = millisecondsFor([&] { puzzle = *PuzzleMaker(never, solver).make(order); });
                making += taken;
                slowestMaking = std::max(slowestMaking, taken);
                slowest = std::max(slowest, slowestStep(play, puzzle));
            }
            std::printf("%s %d: made in %.2f ms, at most %.1f; slowest step %.1f ms\n",
                        theme == PuzzleTheme::Win ? "win" : "save", length, making / count, slowestMaking, slowest);
        }
    }
}
