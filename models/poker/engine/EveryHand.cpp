#include "models/poker/engine/EveryHand.h"

#include "models/poker/Combinations.h"
#include "models/poker/engine/HandKernels.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace parlor {

namespace {

constexpr int lowCards = 3;

/// Every set of three cards, in columns. Those that lie below any given card come first.
std::array<std::vector<std::uint8_t>, lowCards> everyThreeCards() {
    std::array<std::vector<std::uint8_t>, lowCards> columns;
    for (std::array<std::uint8_t, lowCards> cards{0, 1, 2}; cards.back() < Card::count; stepToNextSet(cards)) {
        for (int card = 0; card < lowCards; ++card)
            columns[card].push_back(cards[card]);
    }
    return columns;
}

template <int cardsPerHand>
const CategoryCounts& countedOnce() {
    static const CategoryCounts counts = [] {
        CategoryCounts sum;
        forEveryHand(cardsPerHand, [&sum](HandBatch& batch, int) {
            fastestKernels().classify(cardsPerHand, batch);
            fastestKernels().tally(batch, sum);
        });
        return sum;
    }();
    return counts;
}

} // namespace

void stepToNextSet(std::span<std::uint8_t> cards) {
    std::size_t moved = 0;
    for (; moved + 1 < cards.size() && cards[moved] + 1 == cards[moved + 1]; ++moved)
        cards[moved] = static_cast<std::uint8_t>(moved);
    ++cards[moved];
}

void forEveryHand(int cardsPerHand, const std::function<void(HandBatch& batch, int hands)>& visit) {
    // Whole runs of hands share their high cards, and their low cards can be copied from one list.
    const auto low = everyThreeCards();
    std::vector<std::uint8_t> high(cardsPerHand - lowCards);
    std::iota(high.begin(), high.end(), std::uint8_t{0});
    const auto batch = std::make_unique<HandBatch>();
    int filled = 0;
    for (; high.back() < Card::count; stepToNextSet(high)) {
        const int run = waysToChoose(high.front(), lowCards);
        for (int done = 0; done < run;) {
            const int hands = std::min(run - done, HandBatch::size - filled);
            for (int card = 0; card < lowCards; ++card)
                std::copy_n(&low[card][done], hands, &batch->cards[card][filled]);
            for (int card = lowCards; card < cardsPerHand; ++card)
                std::fill_n(&batch->cards[card][filled], hands, high[card - lowCards]);
            done += hands;
            filled += hands;
            if (filled == HandBatch::size)
                visit(*batch, std::exchange(filled, 0));
        }
    }
    std::fill(batch->gaps.begin() + filled, batch->gaps.end(), HandBatch::gap);
    visit(*batch, filled);
}

const CategoryCounts& exactCounts(int cardsPerHand) {
    return cardsPerHand == 5 ? countedOnce<5>() : cardsPerHand == 6 ? countedOnce<6>() : countedOnce<7>();
}

} // namespace parlor
