#include "models/poker/table/opponents/DrawMatch.h"
#include "models/poker/table/opponents/StrategyTrainer.h"

#include <benchmark/benchmark.h>

namespace {

using namespace parlor;

void playMatch(benchmark::State& state, DrawOpponent::Level others, int seats, qint64 hands) {
    const auto expert = DrawOpponent::create(DrawOpponent::Expert);
    const auto rival = DrawOpponent::create(others);
    DrawMatch match{hands, seats, 0};
    for ([[maybe_unused]] const auto round : state) {
        ++match.seed;
        benchmark::DoNotOptimize(match.play(*expert, *rival));
    }
    state.SetItemsProcessed(state.iterations() * hands);
}

void trainHeadsUp(benchmark::State& state) {
    constexpr qint64 iterations = 1'000'000;
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(StrategyTrainer(1).train(iterations));
    state.SetItemsProcessed(state.iterations() * iterations);
}

} // namespace

BENCHMARK_CAPTURE(playMatch, expertAgainstCaller, DrawOpponent::Caller, 2, 100'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(playMatch, expertAgainstExpert, DrawOpponent::Expert, 2, 100'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(playMatch, expertAgainstFiveMediums, DrawOpponent::Medium, 6, 600)->Unit(benchmark::kMillisecond);
BENCHMARK(trainHeadsUp)->Unit(benchmark::kMillisecond);

BENCHMARK_MAIN();
