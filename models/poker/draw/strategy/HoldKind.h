#pragma once

#include "models/poker/draw/EveryDeal.h"

namespace parlor {

/// A hold as a player would describe it, such as "three to a straight flush, with one gap and one high card". Each hold
/// is of one kind only, the best that describes it.
struct HoldKind {
    enum class Shape : std::uint8_t {
        Unnamed,   ///< has a card that serves nothing, or gives up a wild one
        OnlyWilds, ///< or no cards at all
        Made,      ///< all five cards of a paying hand
        OfAKind,
        LowPair,
        HighPair,
        TwoPair,
        ToRoyal,
        ToStraightFlush,
        ToFlush,
        ToStraight,
        HighCards,
        OneCard, ///< beside the wild ones
    };

    Shape shape = Shape::Unnamed;
    std::uint8_t size = 0; ///< with the wild cards
    std::uint8_t wilds = 0;
    std::uint8_t finalHand = 0; ///< of a made hand
    std::uint8_t gaps = 0;      ///< how many fewer straights it fits than as many cards in a row can
    std::uint8_t highCards = 0; ///< of a draw to a straight, a flush or both
    std::uint16_t ranks = 0;    ///< of the natural cards, for the other shapes

    bool isNamed() const { return shape != Shape::Unnamed; }
    /// What kinds have in common that can share a line of a strategy card.
    HoldKind family() const { return {shape, size, wilds, finalHand, gaps}; }
    /// What kinds have in common that go by one name.
    HoldKind broadly() const;

    /// `dealtWilds` is the number in the whole hand.
    static HoldKind of(const HandShape& kept, int dealtWilds, const PayTable& payTable);
    static HoldKind of(const Hold& hold, const PokerHand& hand, const PayTable& payTable);
    static ByHold<HoldKind> ofEveryHold(std::span<const Card> hand, const PayTable& payTable);

    bool operator==(const HoldKind&) const = default;
};

} // namespace parlor
