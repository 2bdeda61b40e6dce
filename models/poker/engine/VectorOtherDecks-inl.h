// Deals and classifies a vector of hands at a time from any deck but the plain one.

#if defined(PARLOR_VECTOR_OTHER_DECKS) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_VECTOR_OTHER_DECKS
#undef PARLOR_VECTOR_OTHER_DECKS
#else
#define PARLOR_VECTOR_OTHER_DECKS
#endif

#include "models/poker/engine/VectorDeal-inl.h"
#include "models/poker/engine/VectorFiveCards-inl.h"
#include "models/poker/engine/VectorSevenCards-inl.h"

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE {

/// Leaves each drawn card's column holding a place in what is left of the pile.
inline void pickPlacesIn(const Pile& pile, dealingRule::Generators& blockGenerators, HandBatch& batch) {
    const int drawn = pile.cardsToDraw;
    const int pileSize = pile.size;
    HandBatch::Column* columns = batch.cards.data() + pile.known.size();
    std::array<int, HandBatch::maxCards> leastFair{};
    for (int card = 0; card < drawn; card += 2)
        leastFair[card] = pile.leastFairRest(card);
    for (int strip = 0; strip < HandBatch::rowSize; strip += handsPerVector) {
        VectorGenerators generators(blockGenerators, strip / 8);
        for (int place = strip; place < HandBatch::size; place += HandBatch::rowSize) {
            WordsOfHands shortfall{hn::Zero(words), hn::Zero(words)};
            for (int card = 0; card < drawn; card += 2) {
                WordsOfHands rest{generators.next(), generators.next()};
                hn::Store(pickFrom(pileSize - card, rest), bytes, &columns[card][place]);
                if (card + 1 < drawn)
                    hn::Store(pickFrom(pileSize - card - 1, rest), bytes, &columns[card + 1][place]);
                addShortfall(leastFair[card], rest, shortfall);
            }
            hn::Store(gapsOf(shortfall), bytes, &batch.gaps[place]);
        }
        generators.store(blockGenerators, strip / 8);
    }
}

/// A vector looks up 16 entries at a time, so each later 16 overwrite the places that reach them.
HWY_INLINE Bytes cardsAt(const Pile& pile, Bytes places) {
    const Bytes within = hn::And(places, all(0xF));
    Bytes cards = hn::TableLookupBytes(hn::LoadDup128(bytes, pile.cards.data()), within);
    HWY_UNROLL(3)
    for (int first = 16; first < 64; first += 16)
        cards = hn::IfThenElse(exceeds(places, first - 1),
                               hn::TableLookupBytes(hn::LoadDup128(bytes, &pile.cards[first]), within), cards);
    return cards;
}

inline void dealFromPile(dealingRule::Generators& generators, const Pile& pile, HandBatch& batch) {
    pickPlacesIn(pile, generators, batch);
    const auto known = static_cast<int>(pile.known.size());
    const int pileSize = pile.size;
    // The moves of turnPlacesIntoCards(). The last card goes first, while the earlier columns still hold places.
    for (int later = known + pile.cardsToDraw - 1; later >= known; --later) {
        for (int place = 0; place < HandBatch::size; place += handsPerVector) {
            Bytes card = hn::Load(bytes, &batch.cards[later][place]);
            for (int earlier = later - 1; earlier >= known; --earlier)
                card = hn::IfThenElse(hn::Eq(card, hn::Load(bytes, &batch.cards[earlier][place])),
                                      all(pileSize - 1 - (earlier - known)), card);
            hn::Store(cardsAt(pile, card), bytes, &batch.cards[later][place]);
        }
    }
}

/// The short deck has no fives, so its low ace can be played as one.
template <int size>
HWY_INLINE Bytes categoriesOfShort(const Hands<size>& hands) {
    Hands<size> low = hands;
    HWY_UNROLL(8)
    for (Bytes& card : low.cards)
        card = hn::Sub(card, hn::IfThenElseZero(exceeds(card, Card::count - 5), all(4 * (Card::Ace - Card::Five))));
    return hn::Max(categoriesOf(hands), categoriesOf(low));
}

/// For hands in which each wild card has a rank of its own, from HandBatch::firstJoker up.
HWY_INLINE Bytes categoriesOfWild(const Hands<5>& hands) {
    const auto& [a, b, c, d, e] = hands.cards;
    const Bytes lowest = hn::Min(hn::Min(hn::Min(a, b), hn::Min(c, d)), e);
    // A copy of the lowest card in each wild one's place changes neither the hand's suits nor its span.
    Hands<5> tame;
    Bytes wildCards = hn::Zero(bytes);
    Bytes top = hn::Zero(bytes);
    Bytes topBelowAce = hn::Zero(bytes);
    HWY_UNROLL(8)
    for (int card = 0; card < 5; ++card) {
        const HandMask isWild = exceeds(hands.cards[card], Card::count - 1);
        wildCards = countIf(isWild, wildCards);
        tame.cards[card] = hn::IfThenElse(isWild, lowest, hands.cards[card]);
        top = hn::Max(top, tame.cards[card]);
        topBelowAce =
            hn::Max(topBelowAce, hn::IfThenZeroElse(exceeds(tame.cards[card], Card::count - 5), tame.cards[card]));
    }
    const Bytes pairs = countEqualPairs(withoutSuits(hands));
    const HandMask isWide = hn::And(exceeds(hn::Sub(top, hn::AndNot(all(3), lowest)), 4 * 5 - 1),
                                    exceeds(topBelowAce, 4 * (Card::Six - Card::Two) - 1));
    const HandMask isRun = hn::AndNot(isWide, hn::Eq(pairs, hn::Zero(bytes)));
    const Bytes flush = hn::IfThenElse(
        isRun, countIf(exceeds(lowest, 4 * (Card::Ten - Card::Two) - 1), all(HandCategory::StraightFlush)),
        all(HandCategory::Flush));
    const Bytes unpaired =
        hn::IfThenElse(isOneSuit(tame), flush, hn::IfThenElseZero(isRun, all(HandCategory::Straight)));

    // Wild cards join the largest group, which is told by the equal pairs: 0, 1, 3 or 6, and 2 or 4 with a second pair.
    static constexpr ByteTable shapeOfPairs{{0, 1, 8, 2, 9, 0, 3}};
    static constexpr ByteTable categoryOfShape{{0, 1, 3, 7, 10, 0, 0, 0, 2, 6}};
    return hn::Max(unpaired, lookUp(categoryOfShape, hn::Add(lookUp(shapeOfPairs, pairs), wildCards)));
}

HWY_INLINE Hands<5> withDeucesAsJokers(Hands<5> hands) {
    HWY_UNROLL(8)
    for (Bytes& card : hands.cards)
        card = hn::IfThenElse(exceeds(card, 3), card, hn::Add(hn::ShiftLeft<2>(card), all(HandBatch::firstJoker)));
    return hands;
}

inline void classifyOtherDeck(DeckKind kind, int cardsPerHand, HandBatch& batch) {
    for (int place = 0; place < HandBatch::size; place += handsPerVector) {
        const Hands<5> five = loadHands<5>(batch, place);
        const Bytes categories = kind != DeckKind::Short
                                     ? categoriesOfWild(kind == DeckKind::DeucesWild ? withDeucesAsJokers(five) : five)
                                 : cardsPerHand == 5 ? categoriesOfShort(five)
                                                     : categoriesOfShort(loadHands<7>(batch, place));
        hn::Store(hn::Or(categories, hn::Load(bytes, &batch.gaps[place])), bytes, &batch.categories[place]);
    }
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
