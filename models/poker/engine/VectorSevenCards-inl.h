// Classifies a vector of seven-card hands at a time.

#if defined(PARLOR_VECTOR_SEVEN_CARDS) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_VECTOR_SEVEN_CARDS
#undef PARLOR_VECTOR_SEVEN_CARDS
#else
#define PARLOR_VECTOR_SEVEN_CARDS
#endif

#include "models/poker/engine/VectorLanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE {

/// For each bit, how many of seven bytes have it, in binary.
struct BitCounts {
    Bytes ones, twos, fours;
};

struct SumAndCarry {
    Bytes sum, carry;
};

HWY_INLINE SumAndCarry addBits(Bytes a, Bytes b, Bytes c) {
    const Bytes ab = hn::Xor(a, b);
    return {hn::Xor(ab, c), hn::Or(hn::And(a, b), hn::And(ab, c))};
}

HWY_INLINE BitCounts countBits(const Hands<7>& hands) {
    const auto& [a, b, c, d, e, f, g] = hands.cards;
    const SumAndCarry first = addBits(a, b, c);
    const SumAndCarry second = addBits(d, e, f);
    const SumAndCarry ones = addBits(first.sum, second.sum, g);
    const SumAndCarry twos = addBits(first.carry, second.carry, ones.carry);
    return {ones.sum, twos.sum, twos.carry};
}

/// A set of ranks, one bit each: the two to the nine in `low`, the ten to the ace in `high`.
struct RankBits {
    Bytes low, high;
};

constexpr int tenToAce = 0b11111;

/// Five ranks in a row always lie across two neighbours of the groups A, 2-5, 6-9, T-K and A.
HWY_INLINE HandMask hasStraight(const RankBits& ranks) {
    static constexpr ByteTable runAtTop{{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 4}};
    static constexpr ByteTable runAtBottom{{0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0, 4}};
    const Bytes twoToFive = hn::And(ranks.low, all(0xF));
    const Bytes sixToNine = hn::ShiftRight<4>(ranks.low);
    const Bytes tenToKing = hn::And(ranks.high, all(0xF));
    const Bytes lower = hn::Add(lookUp(runAtTop, twoToFive), lookUp(runAtBottom, sixToNine));
    const Bytes upper = hn::Add(lookUp(runAtTop, sixToNine), lookUp(runAtBottom, tenToKing));
    const Bytes withAce = hn::OrAnd(hn::Max(twoToFive, tenToKing), ranks.high, all(0x10));
    return hn::Or(exceeds(hn::Max(lower, upper), 4), hn::Eq(withAce, all(tenToAce)));
}

HWY_INLINE Bytes withoutLowestBit(Bytes bits) {
    return hn::And(bits, hn::Sub(bits, all(1)));
}

/// The category by ranks alone.
HWY_INLINE Bytes categoriesOfRanks(const BitCounts& low, const BitCounts& high) {
    // Each of these is 1 or 0.
    const Bytes one = all(1);
    const Bytes hasPair = hn::Min(hn::Or(low.twos, high.twos), one);
    const Bytes hasTwoPairs =
        hn::Min(hn::Or3(withoutLowestBit(low.twos), withoutLowestBit(high.twos), hn::Min(low.twos, high.twos)), one);
    const Bytes hasThree = hn::Min(hn::OrAnd(hn::And(low.ones, low.twos), high.ones, high.twos), one);
    const Bytes hasFour = hn::Min(hn::Or(low.fours, high.fours), one);

    static constexpr ByteTable categoryOfShape{{0, 1, 2, 3, 6, 7, 7, 7, 7}};
    const Bytes groups = hn::Add(hn::Add(hasPair, hasTwoPairs), hn::Add(hasThree, hasThree));
    const Bytes paired = lookUp(categoryOfShape, hn::IfThenElse(hn::Eq(hasFour, one), all(5), groups));
    const RankBits held{hn::Or3(low.ones, low.twos, low.fours), hn::Or3(high.ones, high.twos, high.fours)};
    return hn::IfThenElse(hasStraight(held), all(HandCategory::Straight), paired);
}

HWY_INLINE Bytes categoriesOf(const Hands<7>& hands) {
    static constexpr ByteTable lowBitOfRank{{1, 2, 4, 8, 16, 32, 64, 128}};
    static constexpr ByteTable highBitOfRank{{0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16}};
    // If five cards share a suit, each of its two bits is the one that most cards have.
    const Bytes likelySuit = hn::And(countBits(hands).fours, all(3));
    Hands<7> lowBits;
    Hands<7> highBits;
    RankBits suited{hn::Zero(bytes), hn::Zero(bytes)};
    Bytes suitedCards = hn::Zero(bytes);
    HWY_UNROLL(8)
    for (int card = 0; card < 7; ++card) {
        const Bytes rank = hn::ShiftRight<2>(hands.cards[card]);
        lowBits.cards[card] = lookUp(lowBitOfRank, rank);
        highBits.cards[card] = lookUp(highBitOfRank, rank);
        const HandMask isSuited = hn::Eq(hn::And(hands.cards[card], all(3)), likelySuit);
        suitedCards = countIf(isSuited, suitedCards);
        suited.low = hn::Or(suited.low, hn::IfThenElseZero(isSuited, lowBits.cards[card]));
        suited.high = hn::Or(suited.high, hn::IfThenElseZero(isSuited, highBits.cards[card]));
    }
    // Seven cards have no room for a straight or a flush beside a full house or four of a kind.
    Bytes categories = categoriesOfRanks(countBits(lowBits), countBits(highBits));
    categories = hn::IfThenElse(exceeds(suitedCards, 4), all(HandCategory::Flush), categories);
    categories = hn::IfThenElse(hasStraight(suited), all(HandCategory::StraightFlush), categories);
    return countIf(hn::Eq(suited.high, all(tenToAce)), categories);
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
