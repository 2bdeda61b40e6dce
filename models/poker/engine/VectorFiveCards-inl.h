// Classifies and ranks a vector of five-card hands at a time.

#if defined(PARLOR_VECTOR_FIVE_CARDS) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_VECTOR_FIVE_CARDS
#undef PARLOR_VECTOR_FIVE_CARDS
#else
#define PARLOR_VECTOR_FIVE_CARDS
#endif

#include "models/poker/engine/VectorLanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE {

/// Four times each card's rank, counted from 0 for the two.
HWY_INLINE Hands<5> withoutSuits(Hands<5> hands) {
    HWY_UNROLL(8)
    for (Bytes& card : hands.cards)
        card = hn::AndNot(all(3), card);
    return hands;
}

HWY_INLINE HandMask isOneSuit(const Hands<5>& hands) {
    const auto& [a, b, c, d, e] = hands.cards;
    const Bytes differences = hn::Or(hn::Or(hn::Xor(a, b), hn::Xor(a, c)), hn::Or(hn::Xor(a, d), hn::Xor(a, e)));
    return hn::Eq(hn::And(differences, all(3)), hn::Zero(bytes));
}

/// How many of the ten pairs of cards are of one rank: 1, 2, 3, 4 and 6 tell a pair to four of a kind apart.
HWY_INLINE Bytes countEqualPairs(const Hands<5>& ranks) {
    Bytes pairs = hn::Zero(bytes);
    HWY_UNROLL(8)
    for (int first = 0; first < 4; ++first) {
        HWY_UNROLL(8)
        for (int second = first + 1; second < 5; ++second)
            pairs = countIf(hn::Eq(ranks.cards[first], ranks.cards[second]), pairs);
    }
    return pairs;
}

HWY_INLINE Bytes categoriesOf(const Hands<5>& hands) {
    const Hands<5> ranks = withoutSuits(hands);
    const auto& [a, b, c, d, e] = ranks.cards;
    const Bytes sum = hn::Add(hn::Add(hn::Add(a, b), hn::Add(c, d)), e);
    const Bytes top = hn::Max(hn::Max(hn::Max(a, b), hn::Max(c, d)), e);
    // Five different ranks lie at least 1 + 2 + 3 + 4 = 10 steps below the top one in all, as a straight's do, and at
    // most 9 + 10 + 11 + 12 = 42, as those of A 2 3 4 5 do. The two sums differ in one bit.
    const Bytes twiceTop = hn::Add(top, top);
    const Bytes steps = hn::Sub(hn::Add(twiceTop, twiceTop), hn::Sub(sum, top));
    const HandMask isRun = hn::Eq(hn::AndNot(all(4 * (42 - 10)), steps), all(4 * 10));
    const HandMask isFlush = isOneSuit(hands);
    const HandMask isRoyal = hn::And(isFlush, hn::Eq(sum, all(4 * (8 + 9 + 10 + 11 + 12))));

    // The number of equal pairs, plus 8 for a run. A flush has no pair, so it can use the free numbers 5 and 13.
    static constexpr ByteTable categoryOfShape{{0, 1, 2, 3, 6, 5, 7, 0, 4, 1, 2, 3, 6, 8, 7, 0}};
    const Bytes pairs = hn::IfThenElse(isFlush, all(5), countEqualPairs(ranks));
    return countIf(isRoyal, lookUp(categoryOfShape, hn::Or(pairs, hn::IfThenElseZero(isRun, all(8)))));
}

/// Each card's withoutSuits(), plus 64 for every other card of its rank, greatest first. That is the order of
/// HandValue::rankAt(), but for a low ace.
HWY_INLINE Hands<5> sortedKeys(const Hands<5>& hands) {
    const Hands<5> ranks = withoutSuits(hands);
    Hands<5> keys = ranks;
    HWY_UNROLL(8)
    for (int first = 0; first < 4; ++first) {
        HWY_UNROLL(8)
        for (int second = first + 1; second < 5; ++second) {
            const HandMask same = hn::Eq(ranks.cards[first], ranks.cards[second]);
            const Bytes weight = hn::IfThenElseZero(same, all(64));
            keys.cards[first] = hn::Add(keys.cards[first], weight);
            keys.cards[second] = hn::Add(keys.cards[second], weight);
        }
    }
    constexpr int sortingNetwork[9][2] = {{0, 3}, {1, 4}, {0, 2}, {1, 3}, {0, 1}, {2, 4}, {1, 2}, {3, 4}, {2, 3}};
    HWY_UNROLL(16)
    for (const auto& [first, second] : sortingNetwork) {
        const Bytes greater = hn::Max(keys.cards[first], keys.cards[second]);
        keys.cards[second] = hn::Min(keys.cards[first], keys.cards[second]);
        keys.cards[first] = greater;
    }
    return keys;
}

/// What categoriesOf() finds, in fewer steps because the cards are sorted.
HWY_INLINE Bytes categoriesOfSorted(const Hands<5>& keys, HandMask hasLowAce, HandMask isFlush) {
    const auto& [a, b, c, d, e] = keys.cards;
    // By four times the first card's matches, plus the fourth card's.
    static constexpr ByteTable categoryOfMatches{{0, 0, 0, 0, 1, 2, 0, 0, 3, 6, 0, 0, 0, 0, 0, 7}};
    const Bytes matches = hn::OrAnd(hn::ShiftRight<6>(d), shiftWordsRight<4>(a), all(0b1100));
    const HandMask isRun = hn::Or(hasLowAce, hn::Eq(hn::Sub(a, e), all(4 * 4)));
    const Bytes flush = hn::IfThenElse(isRun, countIf(hn::Eq(e, all(4 * 8)), all(HandCategory::StraightFlush)),
                                       all(HandCategory::Flush));
    const Bytes mixed =
        hn::Max(lookUp(categoryOfMatches, matches), hn::IfThenElseZero(isRun, all(HandCategory::Straight)));
    return hn::IfThenElse(isFlush, flush, mixed);
}

/// The ranks in two keys, as the two hexadecimal digits of a byte.
HWY_INLINE Bytes digitsOf(Bytes highKey, Bytes lowKey) {
    const Bytes low = hn::And(shiftWordsRight<2>(lowKey), all(0x0F));
    return hn::Add(hn::OrAnd(low, shiftWordsLeft<2>(highKey), all(0xF0)), all(0x11 * Card::Two));
}

inline void rankHands(const HandBatch& batch, HandValue* values) {
    static_assert(sizeof(HandValue) == 4 && std::endian::native == std::endian::little);
    for (int place = 0; place < HandBatch::size; place += handsPerVector) {
        const Hands<5> hands = loadHands<5>(batch, place);
        const Hands<5> keys = sortedKeys(hands);
        const auto& [a, b, c, d, e] = keys.cards;
        const HandMask hasLowAce = hn::And(hn::Eq(a, all(4 * 12)), hn::Eq(b, all(4 * 3)));
        const Bytes top = hn::Add(hn::And(shiftWordsRight<2>(a), all(0x0F)), all(Card::Two));
        const Bytes categories = categoriesOfSorted(keys, hasLowAce, isOneSuit(hands));
        const Bytes high = hn::Or(shiftWordsLeft<4>(categories), hn::IfThenElse(hasLowAce, all(0x5), top));
        const Bytes middle = hn::IfThenElse(hasLowAce, all(0x43), digitsOf(b, c));
        const Bytes low = hn::IfThenElse(hasLowAce, all(0x2E), digitsOf(d, e));
        hn::StoreInterleaved4(low, middle, high, hn::Zero(bytes), bytes,
                              reinterpret_cast<std::uint8_t*>(values + place));
    }
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
