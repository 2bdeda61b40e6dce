// Times every reply of Solver::bestMove over whole 7x6 games: the built-in book, one thread, a 64 MB table that is
// cleared before each game. Usage: PerfectReplyBenchmark [GAMES [FIRST_SEED]]

#include "models/common/Random.h"
#include "models/connect4/engine/Solver.h"

#include <QByteArray>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

namespace {

using namespace parlor;

struct Reply {
    double milliseconds;
    std::string moves;
};

struct Tally {
    std::vector<Reply> replies;
    int wins = 0;
    int losses = 0;
    int startedAndNotWon = 0;
};

/// The share of an opponent's moves that are random; the others are perfect.
constexpr std::array errorRates{1.0, 0.5, 0.2, 0.05};

const std::atomic<bool> never = false;

void playGame(int seed, Solver& perfect, Solver& opponent, Tally& tally) {
    const int seat = seed % 2;
    const double errorRate = errorRates[seed / 2 % errorRates.size()];
    Random random(seed);
    std::array order{0, 1, 2, 3, 4, 5, 6};
    SolverPosition position;
    std::string moves;
    perfect.clear();
    while (!position.isFull()) {
        random.shuffle(order);
        const bool isPerfectsTurn = position.plies() % 2 == seat;
        int column = *std::ranges::find_if(order, [&](int candidate) { return position.canPlay(candidate); });
        if (isPerfectsTurn) {
            const auto start = std::chrono::steady_clock::now();
            column = perfect.bestMove(position, order, never)->column;
            const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;
            tally.replies.push_back({elapsed.count(), moves});
        } else if (!random.chance(errorRate)) {
            column = opponent.bestMove(position, order, never)->column;
        }
        if (position.winsAtOnce(column)) {
            ++(isPerfectsTurn ? tally.wins : tally.losses);
            tally.startedAndNotWon += seat == 0 && !isPerfectsTurn;
            return;
        }
        position.play(column);
        moves += static_cast<char>('1' + column);
    }
    tally.startedAndNotWon += seat == 0;
}

} // namespace

int main(int argc, char* argv[]) {
    const int games = argc > 1 ? std::max(1, QByteArray(argv[1]).toInt()) : 200;
    const int firstSeed = argc > 2 ? std::max(0, QByteArray(argv[2]).toInt()) : 0;
    Solver perfect;
    Solver opponent;
    Tally tally;
    for (int game = 0; game < games; ++game)
        playGame(firstSeed + game, perfect, opponent, tally);

    std::ranges::sort(tally.replies, std::greater(), &Reply::milliseconds);
    std::printf("%d games: %d won, %d lost; %d started and not won\n", games, tally.wins, tally.losses,
                tally.startedAndNotWon);
    std::printf("%zu replies: 99%% within %.1f ms; the slowest:\n", tally.replies.size(),
                tally.replies[tally.replies.size() / 100].milliseconds);
    for (std::size_t rank = 0; rank < std::min<std::size_t>(5, tally.replies.size()); ++rank)
        std::printf("%8.1f ms  %s\n", tally.replies[rank].milliseconds, tally.replies[rank].moves.c_str());
    return tally.startedAndNotWon == 0 ? 0 : 1;
}
