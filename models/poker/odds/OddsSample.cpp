#include "models/poker/odds/OddsSample.h"

#include "models/poker/engine/DeckCount.h"
#include "models/poker/engine/EveryHand.h"

namespace parlor {

OddsSample OddsSample::empty(int cardsPerHand, std::optional<std::uint64_t> seed, const DeckSetup& deck) {
    return {cardsPerHand, seed, {},  deck.isPlain() ? exactCounts(cardsPerHand) : countHands(deck, cardsPerHand),
            {},           {},   deck};
}

qint64 OddsSample::nextCheckpoint() const {
    const qint64 last = history.isEmpty() ? 0 : history.back().total();
    return last + 1 + last / 24;
}

void OddsSample::noteProgress() {
    if (hands() == nextCheckpoint())
        history.append(counts);
}

} // namespace parlor
