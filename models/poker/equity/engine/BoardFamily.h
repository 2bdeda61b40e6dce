#pragma once

#include "models/poker/equity/engine/Matchup.h"

namespace parlor {

/// Shapes of boards, laid out for vector code: each has one lane of every array. A shape gives the ranks of the cards
/// to come and says which of them are of its family's suit; it leaves the suits of the others open.
struct alignas(64) ShapeBlock {
    static constexpr int capacity = 1024;
    static constexpr int widestVector = 32;
    /// In FreeCards, the place that an unused slot looks up, which holds 1, and a place that holds 0.
    static constexpr std::uint16_t noRank = 13;
    static constexpr std::uint16_t zeroPlace = 15;
    using Lanes = std::array<std::uint16_t, capacity>;

    /// A slot for each card of open suit. The low byte is its rank, from 0, and the high byte is zeroPlace, so that
    /// looking up both bytes gives a 16-bit number.
    std::array<Lanes, Matchup::fullBoard> ranks;
    /// How many earlier slots have the same rank.
    std::array<Lanes, Matchup::fullBoard> repeats;
    /// 2^15 over the number of orders of the slots of equal rank, rounded up; 0 in a lane that only fills a vector.
    Lanes perOrder;
    /// The whole board's ranks in the family's suit, a bit each.
    Lanes suitedRanks;
    /// Numbers the ranks of the cards to come, whatever their suits.
    Lanes ranksIndex;

    int shapes = 0;
    int lanes = 0; ///< `shapes`, rounded up to whole vectors
};

/// For each rank, how many of the cards that could fill an open slot are in nobody's hand.
struct alignas(16) FreeCards {
    std::array<std::uint8_t, 16> ofRank{};
};

/// Either all boards, told apart by ranks alone, or those that end with exactly 3, 4 or 5 cards of one suit.
class BoardFamily {
public:
    static constexpr int noSuit = -1;
    /// A board with three of a suit has two other cards.
    static constexpr int slotsBesideSuit = 2;

    explicit BoardFamily(const Matchup& matchup, int suit = noSuit, int suitedCards = 0);

    int suit() const { return m_suit; }
    bool hasSuit() const { return m_suit != noSuit; }
    /// True if the hand makes a flush on these boards.
    bool givesFlush(HoleCards hand) const;
    /// Before any hand is dealt.
    const FreeCards& freeCards() const { return m_free; }
    /// No fewer than there are; 0 if the known cards rule the family out.
    int mostShapes() const;

    /// Calls `visit` with one block after another, until it returns false.
    void forEachBlock(const std::function<bool(const ShapeBlock&)>& visit) const;

private:
    class Writer;

    int m_suit;
    int m_suitedCards;
    unsigned m_suitedOnBoard = 0;
    unsigned m_suitedLeft = 0;
    int m_suitedToCome = 0;
    int m_openToCome = 0;
    FreeCards m_free;
};

} // namespace parlor
