#include "models/poker/equity/RangeText.h"
#include "models/poker/equity/engine/ExactCount.h"
#include "models/poker/equity/engine/TrialDeals.h"

#include <benchmark/benchmark.h>

namespace {

using namespace parlor;

Matchup matchupOf(const QString& players, const QString& board) {
    QList<HandRange> ranges;
    for (const QString& text : players.split(' '))
        ranges.append(*RangeText::read(text));
    return *Matchup::of(ranges, *CardText::read(board));
}

/// From the text to the result, on one thread.
void count(benchmark::State& state, const char* players, const char* board) {
    JobControl control;
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(ExactCount(matchupOf(players, board)).run(control));
    state.counters["plannedMs"] = ExactCount(matchupOf(players, board)).steps() / 1e6;
}

void simulate(benchmark::State& state) {
    constexpr qint64 trials = 100'000;
    JobControl control;
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(TrialDeals(matchupOf("QQ+,AK random random", "")).run(trials, 1, control));
    state.SetItemsProcessed(state.iterations() * trials);
}

} // namespace

BENCHMARK_CAPTURE(count, twoHands, "AhKh QsQd", "");
BENCHMARK_CAPTURE(count, sixHands, "AsAh KdKc QsJs Th9h 7d7c Ac5c", "");
BENCHMARK_CAPTURE(count, handAgainstAny, "AsAh random", "");
BENCHMARK_CAPTURE(count, rangeAgainstAny, "QQ+,AK random", "");
BENCHMARK_CAPTURE(count, anyAgainstAny, "random random", "");
BENCHMARK_CAPTURE(count, anyAgainstAnyOnAFlop, "random random", "2h7hQs");
BENCHMARK_CAPTURE(count, threeRanges, "QQ+,AK TT+,AQs+ 88+,KQs", "");
BENCHMARK_CAPTURE(count, threeRangesOnAFlop, "TT+,AQ+ 22+,A2s+ KT+,QTs+,JTs", "Kd9h4c");
BENCHMARK(simulate);

BENCHMARK_MAIN();
