#pragma once

#include "models/poker/draw/Hold.h"

#include <vector>

namespace parlor {

/// A value for each Hold::places.
template <typename T>
using ByHold = std::array<T, Hold::count>;

/// Every hand that a game can deal, with what each of its holds draws, found by counting instead of drawing.
class EveryDeal {
public:
    using AscendingCards = std::array<std::uint8_t, PokerHand::fullSize>;

    /// A hand that stands for all those that differ from it only by the suits' names.
    struct Deal {
        AscendingCards cards;
        std::uint8_t finalHand;
        std::uint8_t copies;
    };

    explicit EveryDeal(const PayTable& payTable);

    const std::vector<Deal>& deals() const { return m_deals; }
    /// A multiple of every hold's number of draws. What follows is given for so many draws, and so is whole.
    qint64 commonDraws() const { return m_weights[PokerHand::fullSize]; }
    ByHold<qint64> paysOf(const Deal& deal) const;
    ByFinalHand<qint64> finalHandsOf(const Deal& deal, unsigned hold) const;

private:
    using Counts = ByFinalHand<std::int32_t>;

    void surveyHands();
    void countSmallerSets();

    PayTable m_payTable;
    std::vector<Deal> m_deals;
    /// For every set of up to four cards, by its size: the five-card hands that contain it, and what they pay together.
    std::array<std::vector<Counts>, PokerHand::fullSize> m_containing;
    std::array<std::vector<qint64>, PokerHand::fullSize> m_pays;
    /// By the number of cards kept.
    std::array<qint64, PokerHand::fullSize + 1> m_weights{};
};

} // namespace parlor
