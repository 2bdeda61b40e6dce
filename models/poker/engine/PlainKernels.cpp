#include "models/poker/engine/HandKernels.h"
#include "models/poker/engine/HandShape.h"

namespace parlor {

namespace {

using dealingRule::Generators;
using RowOfWords = std::array<std::uint16_t, HandBatch::rowSize>;
using WordsOfRow = std::array<RowOfWords, dealingRule::cardsOfWord.size()>;

std::uint64_t nextOutput(Generators& generators, int generator) {
    auto& [a, b, c, d] = generators.state;
    const std::uint64_t output = std::rotl(a[generator] + d[generator], 23) + a[generator];
    const std::uint64_t ac = a[generator] ^ c[generator];
    const std::uint64_t bd = b[generator] ^ d[generator];
    a[generator] ^= bd;
    c[generator] = ac ^ b[generator] << 17;
    b[generator] ^= ac;
    d[generator] = std::rotl(bd, 45);
    return output;
}

/// Each generator serves eight neighbouring hands: its first output the even ones, its second the odd ones.
RowOfWords nextWords(Generators& generators) {
    RowOfWords words;
    for (int generator = 0; generator < Generators::count; ++generator) {
        for (int odd = 0; odd < 2; ++odd) {
            const std::uint64_t output = nextOutput(generators, generator);
            for (int quarter = 0; quarter < 4; ++quarter)
                words[8 * generator + 2 * quarter + odd] = static_cast<std::uint16_t>(output >> (16 * quarter));
        }
    }
    return words;
}

void dealOneHand(const WordsOfRow& words, int cardsPerHand, int place, HandBatch& batch) {
    std::array<unsigned, HandBatch::maxCards> picks{};
    bool isFair = true;
    for (int word = 0; word < dealingRule::wordsPerHand(cardsPerHand); ++word) {
        unsigned rest = words[word][place % HandBatch::rowSize];
        for (const int card : dealingRule::cardsOfWord[word]) {
            if (card < cardsPerHand) {
                const unsigned product = rest * (Card::count - card);
                picks[card] = product >> 16;
                rest = product & 0xFFFF;
            }
        }
        isFair = isFair && rest >= dealingRule::leastFairRest(word, cardsPerHand);
    }
    batch.gaps[place] = isFair ? 0 : HandBatch::gap;

    std::array<std::uint8_t, Card::count> deck;
    std::iota(deck.begin(), deck.end(), std::uint8_t{0});
    for (int card = 0; card < cardsPerHand; ++card)
        batch.cards[card][place] = std::exchange(deck[picks[card]], deck[Card::count - 1 - card]);
}

void dealPlainly(Generators& generators, int cardsPerHand, HandBatch& batch) {
    WordsOfRow words{};
    for (int row = 0; row < HandBatch::size; row += HandBatch::rowSize) {
        for (int word = 0; word < dealingRule::wordsPerHand(cardsPerHand); ++word)
            words[word] = nextWords(generators);
        for (int place = row; place < row + HandBatch::rowSize; ++place)
            dealOneHand(words, cardsPerHand, place, batch);
    }
}

void dealPlainlyFrom(Generators& generators, const Pile& pile, HandBatch& batch) {
    WordsOfRow words{};
    for (int place = 0; place < HandBatch::size; ++place) {
        for (int word = 0; place % HandBatch::rowSize == 0 && word < dealingRule::wordsPerHand(pile.cardsToDraw);
             ++word)
            words[word] = nextWords(generators);
        auto deck = pile.cards;
        bool isFair = true;
        for (int first = 0; first < pile.cardsToDraw; first += 2) {
            unsigned rest = words[first / 2][place % HandBatch::rowSize];
            for (int card = first; card < std::min(first + 2, pile.cardsToDraw); ++card) {
                const unsigned product = rest * (pile.size - card);
                rest = product & 0xFFFF;
                batch.cards[pile.known.size() + card][place] =
                    std::exchange(deck[product >> 16], deck[pile.size - 1 - card]);
            }
            isFair = isFair && rest >= pile.leastFairRest(first);
        }
        batch.gaps[place] = isFair ? 0 : HandBatch::gap;
    }
}

void classifyOtherPlainly(DeckKind kind, int cardsPerHand, HandBatch& batch) {
    for (int place = 0; place < HandBatch::size; ++place) {
        const CardList hand = batch.handAt(place, cardsPerHand);
        const HandShape shape = HandShape::of(hand, {kind}, cardsPerHand - static_cast<int>(hand.size()));
        batch.categories[place] = batch.gaps[place] | static_cast<std::uint8_t>(shape.category(kind));
    }
}

HandValue valueAt(const HandBatch& batch, int place, int cardsPerHand) {
    CardSet hand;
    for (int card = 0; card < cardsPerHand; ++card)
        hand.add(Card::fromIndex(batch.cards[card][place]));
    return HandValue::of(hand);
}

void classifyPlainly(int cardsPerHand, HandBatch& batch) {
    for (int place = 0; place < HandBatch::size; ++place)
        batch.categories[place] =
            batch.gaps[place] | static_cast<std::uint8_t>(valueAt(batch, place, cardsPerHand).category());
}

void tallyPlainly(const HandBatch& batch, CategoryCounts& counts) {
    for (const std::uint8_t category : batch.categories) {
        if (category < handCategoryCount)
            ++counts[static_cast<HandCategory>(category)];
    }
}

void rankPlainly(const HandBatch& batch, HandValue* values) {
    for (int place = 0; place < HandBatch::size; ++place)
        values[place] = valueAt(batch, place, 5);
}

} // namespace

const HandKernels& plainKernels() {
    static constexpr HandKernels kernels{"plain",     dealPlainly,     classifyPlainly,     tallyPlainly,
                                         rankPlainly, dealPlainlyFrom, classifyOtherPlainly};
    return kernels;
}

} // namespace parlor
