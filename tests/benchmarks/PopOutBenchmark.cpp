// Times the Pop Out solver on lines of "<moves> win|loss <plies>" from standard input: 7x6, one thread, and a table
// that is cleared before each position, outside the timer. Usage: PopOutBenchmark [TABLE_MB] < POSITIONS

#include "models/connect4/BoardNotation.h"
#include "models/connect4/popout/PopOutSolver.h"
#include "models/connect4/rules/Variants.h"

#include <cstdio>
#include <ctime>
#include <iostream>

int main(int argc, char* argv[]) {
    using namespace parlor;

    const BoardRules& rules = *variantWithKey("popout");
    PopOutSolver solver(argc > 1 ? QByteArray(argv[1]).toInt() : 64);
    const std::atomic<bool> never = false;
    solver.winsWithin(rules.start({}), 1, never); // allocates the table

    std::clock_t elapsed = 0;
    int positions = 0;
    int wrong = 0;
    for (std::string line; std::getline(std::cin, line); ++positions) {
        const QStringList words = QString::fromStdString(line).simplified().split(' ');
        const Result<MoveHistory> game = BoardNotation::parseGame(words.front(), rules, {});
        if (!game || game->state().isOver()) {
            std::cerr << line << " is not an unfinished 7x6 game.\n";
            return 1;
        }
        solver.clear();
        const std::clock_t start = std::clock();
        const std::optional<int> plies = solver.pliesToEnd(game->state(), 25, never);
        elapsed += std::clock() - start;
        wrong += plies != words.value(2).toInt();
    }
    std::printf("%d positions, %.4f s of processor time, %d wrong, %llu nodes\n", positions,
                static_cast<double>(elapsed) / CLOCKS_PER_SEC, wrong, static_cast<unsigned long long>(solver.nodes()));
    return wrong == 0 ? 0 : 1;
}
