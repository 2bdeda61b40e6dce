#pragma once

#include "models/poker/table/TableState.h"
#include "models/poker/table/opponents/HandStrength.h"

namespace parlor {

/// Five cards as a computer sees them before the draw: what is made, what could come, and what to throw away for each
/// number of cards drawn.
class StartingHand {
public:
    /// Hands without a pair by their top cards and their draw, pairs by rank and kicker or draw, then the made hands.
    static constexpr int bucketCount =
        4 * handStrength::pairOf(Card::Two) + 4 * Card::rankCount + handStrength::steps - handStrength::twoPairUpTo(3);

    explicit StartingHand(const FiveCards& cards);

    /// Hands in one bucket are played alike by the trained strategy.
    int bucket() const;
    /// On the scale of handStrength, with a good draw counted as a middling pair.
    int promise() const;
    /// The cards in the order in which they count: groups first, then high cards.
    const FiveCards& sorted() const { return m_sorted; }

    /// True with four cards to a straight or a flush.
    bool drawsToFour() const { return m_draw != NoDraw; }
    /// How many cards a plain, sensible player draws.
    int usualDraw() const;
    /// Drawing more than this would break what is made.
    int largestDraw() const;
    CardSet discards(int count) const;
    /// The hand after drawing the first `count` of `replacements`.
    HandValue valueAfter(int count, std::span<const Card> replacements) const;

private:
    enum FourCardDraw { NoDraw, Inside, OpenEnded, FourFlush };

    void findDraw(CardSet cards);
    bool keeps(int place, int count) const;

    FiveCards m_sorted;
    HandValue m_value;
    FourCardDraw m_draw = NoDraw;
    int m_oddPlace = PokerHand::fullSize - 1; ///< of the card that goes when only one is drawn
};

} // namespace parlor
