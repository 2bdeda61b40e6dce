// Deals a vector of hands at a time, by dealingRule.

#if defined(PARLOR_VECTOR_DEAL) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_VECTOR_DEAL
#undef PARLOR_VECTOR_DEAL
#else
#define PARLOR_VECTOR_DEAL
#endif

#include "models/poker/engine/VectorLanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE {

/// As many of a block's generators as fit in a vector.
class VectorGenerators {
public:
    HWY_INLINE VectorGenerators(const dealingRule::Generators& generators, int first)
        : m_a(hn::Load(longs, &generators.state[0][first])),
          m_b(hn::Load(longs, &generators.state[1][first])),
          m_c(hn::Load(longs, &generators.state[2][first])),
          m_d(hn::Load(longs, &generators.state[3][first])) {}

    HWY_INLINE void store(dealingRule::Generators& generators, int first) const {
        hn::Store(m_a, longs, &generators.state[0][first]);
        hn::Store(m_b, longs, &generators.state[1][first]);
        hn::Store(m_c, longs, &generators.state[2][first]);
        hn::Store(m_d, longs, &generators.state[3][first]);
    }

    HWY_INLINE Words next() {
        const Longs output = hn::Add(hn::RotateRight<64 - 23>(hn::Add(m_a, m_d)), m_a);
        const Longs ac = hn::Xor(m_a, m_c);
        const Longs bd = hn::Xor(m_b, m_d);
        m_a = hn::Xor(m_a, bd);
        m_c = hn::Xor(ac, hn::ShiftLeft<17>(m_b));
        m_b = hn::Xor(m_b, ac);
        m_d = hn::RotateRight<64 - 45>(bd);
        return hn::BitCast(words, output);
    }

private:
    Longs m_a, m_b, m_c, m_d;
};

HWY_INLINE Words allWords(int value) {
    return hn::Set(words, static_cast<std::uint16_t>(value));
}

/// There is no multiplication of bytes, so even and odd hands are worked apart, in 16 bits.
struct WordsOfHands {
    Words even, odd;
};

/// A place among `cardsLeft` for each hand.
HWY_INLINE Bytes pickFrom(int cardsLeft, WordsOfHands& rest) {
    const Words left = allWords(cardsLeft);
    const Words places = hn::Or(hn::MulHigh(rest.even, left), hn::ShiftLeft<8>(hn::MulHigh(rest.odd, left)));
    rest = {hn::Mul(rest.even, left), hn::Mul(rest.odd, left)};
    return hn::BitCast(bytes, places);
}

HWY_INLINE void addShortfall(int leastFair, const WordsOfHands& rest, WordsOfHands& shortfall) {
    shortfall.even = hn::Or(shortfall.even, hn::SaturatedSub(allWords(leastFair), rest.even));
    shortfall.odd = hn::Or(shortfall.odd, hn::SaturatedSub(allWords(leastFair), rest.odd));
}

template <int card, int size>
HWY_INLINE void pickPlace(int deckSize, WordsOfHands& rest, Hands<size>& picks) {
    if constexpr (card < size)
        picks.cards[card] = pickFrom(deckSize - card, rest);
}

/// Picks a place in what is left of the deck for each card. `shortfall` stays 0 for the hands that are fair.
template <int size, int word = 0>
HWY_INLINE void pickPlaces(int deckSize, VectorGenerators& generators, Hands<size>& picks, WordsOfHands& shortfall) {
    if constexpr (word < dealingRule::wordsPerHand(size)) {
        WordsOfHands rest{generators.next(), generators.next()};
        pickPlace<dealingRule::cardsOfWord[word][0]>(deckSize, rest, picks);
        pickPlace<dealingRule::cardsOfWord[word][1]>(deckSize, rest, picks);
        constexpr int least = dealingRule::leastFairRest(word, size);
        addShortfall(least, rest, shortfall);
        pickPlaces<size, word + 1>(deckSize, generators, picks, shortfall);
    }
}

HWY_INLINE Bytes gapsOf(const WordsOfHands& shortfall) {
    const Words even = hn::IfThenZeroElse(hn::Eq(shortfall.even, hn::Zero(words)), allWords(HandBatch::gap));
    const Words odd = hn::IfThenZeroElse(hn::Eq(shortfall.odd, hn::Zero(words)), allWords(HandBatch::gap << 8));
    return hn::BitCast(bytes, hn::Or(even, odd));
}

/// The deck's last card fills the place of each card dealt. Going backwards through those moves finds the card at
/// each picked place without a deck.
template <int size>
HWY_INLINE void turnPlacesIntoCards(Hands<size>& hands) {
    HWY_UNROLL(8)
    for (int earlier = size - 2; earlier >= 0; --earlier) {
        HWY_UNROLL(8)
        for (int later = earlier + 1; later < size; ++later) {
            Bytes& card = hands.cards[later];
            card = hn::IfThenElse(hn::Eq(card, hands.cards[earlier]), all(Card::count - 1 - earlier), card);
        }
    }
}

template <int size>
void dealHands(dealingRule::Generators& blockGenerators, HandBatch& batch) {
    // GCC turns a multiplication by a number that it knows into shifts and additions, which are slower here.
    const volatile int hiddenDeckSize = Card::count;
    const int deckSize = hiddenDeckSize;
    // A vector that is narrower than a row takes the batch in strips, which share no generator.
    for (int strip = 0; strip < HandBatch::rowSize; strip += handsPerVector) {
        VectorGenerators generators(blockGenerators, strip / 8);
        for (int place = strip; place < HandBatch::size; place += HandBatch::rowSize) {
            Hands<size> hands;
            WordsOfHands shortfall{hn::Zero(words), hn::Zero(words)};
            pickPlaces(deckSize, generators, hands, shortfall);
            hn::Store(gapsOf(shortfall), bytes, &batch.gaps[place]);
            turnPlacesIntoCards(hands);
            HWY_UNROLL(8)
            for (int card = 0; card < size; ++card)
                hn::Store(hands.cards[card], bytes, &batch.cards[card][place]);
        }
        generators.store(blockGenerators, strip / 8);
    }
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
