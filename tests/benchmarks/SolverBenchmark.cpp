// Times the solver on lines of "<moves> <score>" from standard input: no book, and a table that is cleared before each
// position, outside the timer. Usage: SolverBenchmark [THREADS [TABLE_MB]] < POSITIONS

#include "models/connect4/engine/Solver.h"

#include <QByteArray>

#include <chrono>
#include <cstdio>
#include <iostream>

int main(int argc, char* argv[]) {
    using namespace parlor;
    using Clock = std::chrono::steady_clock;

    Solver solver({.tableMegabytes = argc > 2 ? QByteArray(argv[2]).toInt() : 64,
                   .threads = argc > 1 ? QByteArray(argv[1]).toInt() : 1,
                   .useBook = false});
    const std::atomic<bool> never = false;
    solver.score({}, never, 0); // allocates the table

    std::chrono::duration<double, std::milli> elapsed{};
    int positions = 0;
    int wrong = 0;
    std::string moves;
    for (int expected = 0; std::cin >> moves >> expected; ++positions) {
        const auto position = SolverPosition::fromMoves(moves);
        if (!position) {
            std::cerr << moves << " is not an unfinished 7x6 game.\n";
            return 1;
        }
        solver.clear();
        const auto start = Clock::now();
        const auto score = solver.score(*position, never);
        elapsed += Clock::now() - start;
        wrong += score != expected;
    }
    std::printf("%d positions, %.4f ms, %d wrong, %llu nodes\n", positions, elapsed.count(), wrong,
                static_cast<unsigned long long>(solver.nodes()));
    return wrong == 0 ? 0 : 1;
}
