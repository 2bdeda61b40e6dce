#include "models/poker/odds/OddsSample.h"

#include "models/poker/engine/EveryHand.h"

namespace parlor {

OddsSample OddsSample::empty(int cardsPerHand, std::optional<std::uint64_t> seed) {
    return {cardsPerHand, seed, {}, exactCounts(cardsPerHand), {}, {}};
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
