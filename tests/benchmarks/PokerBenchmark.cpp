#include "models/poker/draw/Hold.h"
#include "models/poker/draw/PerfectPlay.h"
#include "models/poker/draw/strategy/StrategyCard.h"
#include "models/poker/engine/DeckCount.h"
#include "models/poker/engine/HandDealer.h"

#include <benchmark/benchmark.h>

#include <vector>

namespace {

using namespace parlor;

void dealAndClassify(benchmark::State& state, const HandKernels& kernels, const HandSource& source) {
    HandStream stream(source, kernels);
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(stream.count(dealingRule::blockSize));
    state.SetItemsProcessed(stream.position());
}

void countTheSlowestDeck(benchmark::State& state) {
    const DeckSetup deck = *DeckSetup::read(DeckKind::Standard, u"", u"2C", 7);
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(countHands(deck, 7));
}

std::vector<std::pair<std::string, HandSource>> otherDecks() {
    const auto source = [](DeckKind kind, int cards, QStringView known = {}, QStringView dead = {}) {
        return HandSource{1, cards, *DeckSetup::read(kind, known, dead, cards)};
    };
    return {{"short5", source(DeckKind::Short, 5)},
            {"short7", source(DeckKind::Short, 7)},
            {"twoJokers", source(DeckKind::TwoJokers, 5)},
            {"deucesWild", source(DeckKind::DeucesWild, 5)},
            {"known5", source(DeckKind::Standard, 5, u"AS KS")},
            {"dead7", source(DeckKind::Standard, 7, u"", u"2C")}};
}

void rankFromAnArray(benchmark::State& state, const HandKernels& kernels) {
    std::vector<HandBatch> batches(64);
    dealingRule::Generators generators(1, 0);
    for (HandBatch& batch : batches)
        kernels.deal(generators, 5, batch);
    std::vector<HandValue> values(batches.size() * HandBatch::size);
    for ([[maybe_unused]] const auto round : state) {
        for (std::size_t batch = 0; batch < batches.size(); ++batch)
            kernels.rank(batches[batch], &values[batch * HandBatch::size]);
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(values));
}

void dealOnThreads(benchmark::State& state) {
    HandDealer dealer({1, 5}, static_cast<int>(state.range()));
    for ([[maybe_unused]] const auto round : state)
        dealer.dealTowards(HandDealer::maxHands);
    state.SetItemsProcessed(dealer.dealt());
}

void rankAllHolds(benchmark::State& state) {
    const PokerHand hand("9S TS JD 4C 4H");
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(rankHolds(hand, {}));
}

void solvePayTable(benchmark::State& state) {
    const PayTable payTable(VideoPoker::all()[state.range()]);
    state.SetLabel(payTable.game().key.toStdString());
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(PerfectPlay::of(payTable));
}

void findStrategyCard(benchmark::State& state) {
    const PayTable payTable(VideoPoker::all()[state.range()]);
    double loss = 0;
    for ([[maybe_unused]] const auto round : state)
        loss = StrategyCard::of(payTable).loss;
    state.SetLabel(payTable.game().key.toStdString());
    state.counters["pointsGivenUp"] = 100 * loss;
}

} // namespace

BENCHMARK(countTheSlowestDeck)->Unit(benchmark::kMillisecond);
BENCHMARK(dealOnThreads)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK(rankAllHolds)->Unit(benchmark::kMillisecond);
BENCHMARK(solvePayTable)->DenseRange(0, 6)->Unit(benchmark::kMillisecond);
BENCHMARK(findStrategyCard)->DenseRange(0, 6)->Unit(benchmark::kMillisecond);

int main(int argc, char* argv[]) {
    for (const HandKernels& kernels : availableKernels()) {
        const std::string target = kernels.name;
        benchmark::RegisterBenchmark(("dealAndClassify5/" + target).c_str(), dealAndClassify, kernels,
                                     HandSource{1, 5});
        benchmark::RegisterBenchmark(("dealAndClassify7/" + target).c_str(), dealAndClassify, kernels,
                                     HandSource{1, 7});
        for (const auto& [deck, source] : otherDecks())
            benchmark::RegisterBenchmark(std::string("otherDecks/").append(deck).append("/").append(target).c_str(),
                                         dealAndClassify, kernels, source);
        benchmark::RegisterBenchmark(("rankFromAnArray/" + target).c_str(), rankFromAnArray, kernels);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
