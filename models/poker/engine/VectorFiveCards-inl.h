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

/// Each hand's ranks in the order of HandValue::rankAt(), but for a low ace.
HWY_INLINE Hands<5> ranksInDecidingOrder(const Hands<5>& hands) {
    const Hands<5> ranks = withoutSuits(hands);
    Hands<5> matches{};
    HWY_UNROLL(8)
    for (int first = 0; first < 4; ++first) {
        HWY_UNROLL(8)
        for (int second = first + 1; second < 5; ++second) {
            const HandMask same = hn::Eq(ranks.cards[first], ranks.cards[second]);
            matches.cards[first] = countIf(same, matches.cards[first]);
            matches.cards[second] = countIf(same, matches.cards[second]);
        }
    }
    Hands<5> keys;
    HWY_UNROLL(8)
    for (int card = 0; card < 5; ++card) {
        const Bytes weight = hn::BitCast(bytes, hn::ShiftLeft<6>(hn::BitCast(words, matches.cards[card])));
        keys.cards[card] = hn::Or(weight, ranks.cards[card]);
    }
    constexpr int sortingNetwork[9][2] = {{0, 3}, {1, 4}, {0, 2}, {1, 3}, {0, 1}, {2, 4}, {1, 2}, {3, 4}, {2, 3}};
    HWY_UNROLL(16)
    for (const auto& [first, second] : sortingNetwork) {
        const Bytes greater = hn::Max(keys.cards[first], keys.cards[second]);
        keys.cards[second] = hn::Min(keys.cards[first], keys.cards[second]);
        keys.cards[first] = greater;
    }
    HWY_UNROLL(8)
    for (Bytes& key : keys.cards)
        key =
            hn::Add(hn::And(hn::BitCast(bytes, hn::ShiftRight<2>(hn::BitCast(words, key))), all(0xF)), all(Card::Two));
    return keys;
}

HWY_INLINE Bytes joinDigits(Bytes high, Bytes low) {
    return hn::Or(hn::BitCast(bytes, hn::ShiftLeft<4>(hn::BitCast(words, high))), low);
}

inline void rankHands(const HandBatch& batch, HandValue* values) {
    static_assert(sizeof(HandValue) == 4 && std::endian::native == std::endian::little);
    for (int place = 0; place < HandBatch::size; place += handsPerVector) {
        const Hands<5> hands = loadHands<5>(batch, place);
        const Hands<5> ranks = ranksInDecidingOrder(hands);
        const auto& [a, b, c, d, e] = ranks.cards;
        const HandMask hasLowAce = hn::And(hn::Eq(a, all(Card::Ace)), hn::Eq(b, all(Card::Five)));
        const Bytes high = joinDigits(categoriesOf(hands), hn::IfThenElse(hasLowAce, all(0x5), a));
        const Bytes middle = hn::IfThenElse(hasLowAce, all(0x43), joinDigits(b, c));
        const Bytes low = hn::IfThenElse(hasLowAce, all(0x2E), joinDigits(d, e));
        hn::StoreInterleaved4(low, middle, high, hn::Zero(bytes), bytes,
                              reinterpret_cast<std::uint8_t*>(values + place));
    }
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
