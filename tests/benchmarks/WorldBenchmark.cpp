// Measures the World: the time and memory of its first use, and the time of a turn in each of its games.
#include "models/questions/world/play/WorldGame.h"
#include "models/questions/world/play/YouGuessGame.h"
#include "tests/benchmarks/Measure.h"

#include <algorithm>
#include <cstdio>

namespace parlor {

namespace {

constexpr int rounds = 200;

void printTurns(const char* game, std::vector<double> turns) {
    std::ranges::sort(turns);
    std::printf("a turn of %s: median %.2f ms, 99th percentile %.2f ms, slowest of %zu %.2f ms\n", game,
                turns[turns.size() / 2], turns[turns.size() * 99 / 100], turns.size(), turns.back());
}

void measureFirstUse() {
    const double before = heapBytes();
    std::optional<WorldGame> game;
    const double time = milliseconds([&] { game.emplace(*shippedWorld()); });
    std::printf("%d things by %d questions, to the first question: %.1f ms, %.1f MiB\n",
                static_cast<int>(game->world().things.size()), static_cast<int>(game->world().questions.size()), time,
                (heapBytes() - before) / (1 << 20));
}

std::vector<double> worldTurns() {
    const World& world = *shippedWorld();
    std::vector<double> turns;
    Random random(1);
    for (int round = 0; round < rounds; ++round) {
        const int thing = random.pick(world.thingsOf({}));
        WorldGame game(world);
        while (game.accepts(Reply::Yes)) {
            const NodeId topic = game.prompt();
            const Reply toGuess = topic == world.topicOfThing(thing) ? Reply::Yes : Reply::No;
            turns.push_back(milliseconds([&] {
                game.reply(world.isQuestion(topic) ? world.things[thing].replies[topic] : toGuess);
                std::ignore = game.hunch();
            }));
        }
    }
    return turns;
}

std::vector<double> youGuessTurns() {
    std::vector<double> turns;
    for (int seed = 0; seed < rounds; ++seed) {
        YouGuessGame game(shippedWorld(), {{}, Thing::lastTier}, seed);
        while (game.stage() == YouGuessGame::Stage::Asking)
            turns.push_back(milliseconds([&game] { game.play(game.bestTurn()); }));
    }
    return turns;
}

} // namespace

} // namespace parlor

int main() {
    using namespace parlor;
    measureFirstUse();
    printTurns("World", worldTurns());
    printTurns("You guess", youGuessTurns());
}
