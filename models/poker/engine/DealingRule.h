#pragma once

#include "models/common/Random.h"
#include "models/poker/engine/HandBatch.h"

/// What a seed deals. People keep seeds, so nothing here may change; docs/internals/poker-dealer.md has it in words.
namespace parlor::dealingRule {

/// Each block of hands has generators of its own, so that threads can share out the blocks in any way.
constexpr qint64 blockSize = 1 << 20;

/// Eight xoshiro256++ generators side by side. Two outputs of each give a 16-bit word to each hand of a row.
struct alignas(64) Generators {
    static constexpr int count = HandBatch::rowSize / 8;

    std::array<std::array<std::uint64_t, count>, 4> state;

    /// The blocks take their states, one after the other, from a SplitMix64 sequence that starts at the scrambled seed.
    Generators(std::uint64_t seed, qint64 block) {
        constexpr std::uint64_t step = 0x9e3779b97f4a7c15;
        std::uint64_t position = scramble(seed) + static_cast<std::uint64_t>(block) * count * state.size() * step;
        for (int generator = 0; generator < count; ++generator) {
            for (auto& word : state)
                word[generator] = scramble(position += step);
        }
    }
};

/// Which two cards each random word picks. Card `c` is picked from 52 - c, and these pairs waste the fewest words.
constexpr std::array<std::array<int, 2>, 4> cardsOfWord{{{0, 2}, {1, 3}, {4, 5}, {6, 7}}};

constexpr int wordsPerHand(int cardsPerHand) {
    return (cardsPerHand + 1) / 2;
}

/// Lemire's method: each pick is the high half of the word times the number of cards left, and the low half is the word
/// for the next pick. Every outcome is exactly as likely once the words that end below this number are thrown out.
constexpr std::uint16_t leastFairRest(int word, int cardsPerHand) {
    int outcomes = 1;
    for (const int card : cardsOfWord[word])
        outcomes *= card < cardsPerHand ? Card::count - card : 1;
    return static_cast<std::uint16_t>(0x10000 % outcomes);
}

} // namespace parlor::dealingRule
