#pragma once

#include "models/poker/CardSet.h"

#include <array>
#include <vector>

namespace parlor {

/// Says how many of some deals leave a hand free, without going through them again.
class DealsByCard {
public:
    void add(const std::vector<CardSet>& deals, int times) {
        m_deals += times * static_cast<int>(deals.size());
        for (const CardSet deal : deals) {
            for (std::uint64_t rest = deal.bits(); rest != 0; rest &= rest - 1) {
                auto& withFirst = m_holding[std::countr_zero(rest)];
                for (std::uint64_t later = rest; later != 0; later &= later - 1)
                    withFirst[std::countr_zero(later)] += times;
            }
        }
    }

    int leavingFree(CardSet hand) const {
        const int first = std::countr_zero(hand.bits());
        const int second = 63 - std::countl_zero(hand.bits());
        return m_deals - m_holding[first][first] - m_holding[second][second] + m_holding[first][second];
    }

private:
    int m_deals = 0;
    std::array<std::array<int, 64>, 64> m_holding{}; ///< two cards, or on the diagonal one
};

} // namespace parlor
