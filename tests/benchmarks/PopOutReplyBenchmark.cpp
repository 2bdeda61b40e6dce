// Times every reply of the top level as the first player of 7x6 Pop Out, against each level in turn. Each reply starts
// with an empty table, as after a restart. Usage: PopOutReplyBenchmark [GAMES]

#include "models/connect4/BoardNotation.h"
#include "models/connect4/rules/Variants.h"
#include "models/connect4/search/MoveAdvisor.h"

#include <cstdio>
#include <ctime>

int main(int argc, char* argv[]) {
    using namespace parlor;

    const int games = argc > 1 ? std::max(1, QByteArray(argv[1]).toInt()) : 50;
    const std::atomic<bool> never = false;
    Random random(1);
    MoveAdvisor opponent;
    std::vector<std::pair<std::clock_t, QString>> replies;
    int wins = 0;
    for (int round = 0; round < games; ++round) {
        MoveHistory game(*variantWithKey("popout"), {});
        while (!game.state().isOver()) {
            if (game.state().mover == Side::Second) {
                game.playLegal(opponent.choose(game, static_cast<Connect4Level>(round % 5), random, never));
                continue;
            }
            const std::clock_t start = std::clock();
            const BoardMove move = MoveAdvisor().choose(game, Connect4Level::Perfect, random, never);
            replies.emplace_back(std::clock() - start, BoardNotation::game(game));
            game.playLegal(move);
        }
        wins += game.state().winner() == Side::First;
    }
    const auto& [slowest, moves] = *std::ranges::max_element(replies);
    std::printf("%d of %d games won; the slowest of %zu replies took %.3f s of processor time, after %s\n", wins, games,
                replies.size(), static_cast<double>(slowest) / CLOCKS_PER_SEC, qPrintable(moves));
    return wins == games ? 0 : 1;
}
