#include "models/common/Random.h"

#include <QRandomGenerator>

namespace parlor {

Random::Random(std::uint64_t seed) {
    constexpr std::uint64_t splitMixStep = 0x9e3779b97f4a7c15;
    for (std::uint64_t& word : m_state)
        word = scramble(seed += splitMixStep);
}

std::uint64_t Random::freshSeed() {
    return QRandomGenerator::system()->bounded(1'000'000'000U);
}

std::uint64_t Random::upTo(std::uint64_t last) {
    if (last == 0)
        return 0;
    // Drawing just enough bits and trying again has no bias, and needs no 128-bit product.
    const int spareBits = std::countl_zero(last);
    for (;;) {
        if (const std::uint64_t drawn = next() >> spareBits; drawn <= last)
            return drawn;
    }
}

} // namespace parlor
