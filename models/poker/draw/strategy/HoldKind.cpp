#include "models/poker/draw/strategy/HoldKind.h"

namespace parlor {

namespace {

HoldKind::Shape shapeOfMatchedRanks(const HandShape& kept, RankBits high) {
    using enum HoldKind::Shape;
    if (kept.held[0] != kept.held[1])
        return Unnamed;
    if (!std::has_single_bit(kept.held[0]))
        return TwoPair;
    if (kept.size() > 2 || high == 0)
        return OfAKind;
    return (kept.held[0] & high) != 0 ? HighPair : LowPair;
}

HoldKind::Shape shapeOfSingleRanks(const HandShape& kept, RankBits high) {
    using enum HoldKind::Shape;
    const bool areHigh = (kept.held[0] & ~high) == 0;
    if (kept.naturals == 1)
        return kept.wilds > 0 ? OneCard : areHigh ? HighCards : Unnamed;
    if (kept.fitsARoyal())
        return ToRoyal;
    if (areHigh && kept.size() < 4)
        return HighCards;
    if (kept.size() < 3)
        return Unnamed;
    if (kept.fitsAStraight())
        return kept.isSuited() ? ToStraightFlush : ToStraight;
    return kept.isSuited() ? ToFlush : Unnamed;
}

} // namespace

HoldKind HoldKind::broadly() const {
    // Only four natural cards to a straight are named for their gap, as open or inside.
    const bool isNamedForGap = shape == Shape::ToStraight && size == 4 && wilds == 0;
    return {shape, size, wilds, finalHand, static_cast<std::uint8_t>(isNamedForGap && gaps > 0 ? 1 : 0)};
}

HoldKind HoldKind::of(const HandShape& kept, int dealtWilds, const PayTable& payTable) {
    using enum Shape;
    if (kept.wilds < dealtWilds)
        return {};
    HoldKind kind{OnlyWilds, static_cast<std::uint8_t>(kept.size()), static_cast<std::uint8_t>(kept.wilds)};
    if (kept.naturals == 0)
        return kind;
    if (kept.size() == PokerHand::fullSize) {
        kind.shape = Made;
        kind.finalHand = static_cast<std::uint8_t>(payTable.placeOf(kept));
        return payTable.pay(kind.finalHand) > 0 ? kind : HoldKind();
    }
    const RankBits high = payTable.game().highRanks();
    kind.shape = kept.held[1] != 0 ? shapeOfMatchedRanks(kept, high) : shapeOfSingleRanks(kept, high);
    // A straight with a two in it is no better a prospect than any other that needs a wild card.
    const Card::Rank lowestTop = payTable.game().wild == VideoPoker::Wild::Deuces ? Card::Seven : Card::Five;
    switch (kind.shape) {
    case Unnamed: return {};
    case TwoPair: break;
    case ToStraight:
    case ToStraightFlush:
        kind.gaps = static_cast<std::uint8_t>(6 - kept.naturals - kept.straightsFitted(lowestTop));
        [[fallthrough]];
    case ToFlush: kind.highCards = static_cast<std::uint8_t>(std::popcount(kept.held[0] & high)); break;
    default: kind.ranks = static_cast<std::uint16_t>(kept.held[0]);
    }
    return kind;
}

HoldKind HoldKind::of(const Hold& hold, const PokerHand& hand, const PayTable& payTable) {
    const VideoPoker& game = payTable.game();
    return of(game.shapeOf(hold.kept.cards()), game.shapeOf(hand.cards()).wilds, payTable);
}

ByHold<HoldKind> HoldKind::ofEveryHold(std::span<const Card> hand, const PayTable& payTable) {
    ByHold<HandShape> shapes;
    for (unsigned hold = 1; hold < Hold::count; ++hold) {
        shapes[hold] = shapes[hold & (hold - 1)];
        payTable.game().addTo(shapes[hold], hand[std::countr_zero(hold)]);
    }
    ByHold<HoldKind> kinds;
    for (unsigned hold = 0; hold < Hold::count; ++hold)
        kinds[hold] = of(shapes[hold], shapes.back().wilds, payTable);
    return kinds;
}

} // namespace parlor
