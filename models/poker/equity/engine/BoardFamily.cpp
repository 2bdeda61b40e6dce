#include "models/poker/equity/engine/BoardFamily.h"

#include "models/poker/Combinations.h"

namespace parlor {

/// Lists a family's shapes, choosing cards from the lowest rank up; within a rank, the suited card comes first.
class BoardFamily::Writer {
public:
    Writer(const BoardFamily& family, const std::function<bool(const ShapeBlock&)>& visit)
        : m_family(family), m_visit(visit), m_slots(family.hasSuit() ? slotsBesideSuit : Matchup::fullBoard) {
        m_ranks.fill(ShapeBlock::zeroPlace << 8 | ShapeBlock::noRank);
    }

    void writeAll() {
        extend({.suitedRanks = m_family.m_suitedOnBoard});
        if (m_block.shapes > 0)
            handOver();
    }

private:
    struct Draft {
        int suited = 0;
        int open = 0;
        int lastRank = -1;
        int repeats = 0; ///< open slots of lastRank
        int orders = 1;
        int ranksIndex = 0;
        unsigned suitedRanks = 0;

        Draft with(int rank) const {
            Draft next = *this;
            // The combinatorial number system, for ranks that may repeat.
            next.ranksIndex += waysToChoose(rank + suited + open, suited + open + 1);
            next.repeats = rank == lastRank ? repeats : 0;
            next.lastRank = rank;
            return next;
        }
    };

    void extend(const Draft& draft) {
        const bool needsSuited = draft.suited < m_family.m_suitedToCome;
        const bool needsOpen = draft.open < m_family.m_openToCome;
        if (!needsSuited && !needsOpen)
            write(draft);
        for (int rank = draft.lastRank + 1; needsSuited && rank < Card::rankCount; ++rank) {
            if ((m_family.m_suitedLeft >> rank & 1) == 0)
                continue;
            Draft next = draft.with(rank);
            ++next.suited;
            next.suitedRanks |= 1U << rank;
            extend(next);
        }
        for (int rank = std::max(draft.lastRank, 0); needsOpen && rank < Card::rankCount; ++rank) {
            Draft next = draft.with(rank);
            if (next.repeats == m_family.m_free.ofRank[rank])
                continue;
            m_ranks[next.open] = static_cast<std::uint16_t>(ShapeBlock::zeroPlace << 8 | rank);
            m_repeats[next.open++] = static_cast<std::uint16_t>(next.repeats);
            next.orders *= ++next.repeats;
            extend(next);
        }
    }

    void write(const Draft& draft) {
        fillLane(m_block.shapes, draft);
        m_block.perOrder[m_block.shapes] = static_cast<std::uint16_t>((0x8000 + draft.orders - 1) / draft.orders);
        if (++m_block.shapes == ShapeBlock::capacity)
            handOver();
    }

    void fillLane(int lane, const Draft& draft) {
        for (int slot = 0; slot < m_slots; ++slot) {
            m_block.ranks[slot][lane] = m_ranks[slot];
            m_block.repeats[slot][lane] = m_repeats[slot];
        }
        m_block.suitedRanks[lane] = static_cast<std::uint16_t>(draft.suitedRanks);
        m_block.ranksIndex[lane] = static_cast<std::uint16_t>(draft.ranksIndex);
    }

    void handOver() {
        for (m_block.lanes = m_block.shapes; m_block.lanes % ShapeBlock::widestVector != 0; ++m_block.lanes) {
            fillLane(m_block.lanes, {});
            m_block.perOrder[m_block.lanes] = 0;
        }
        m_isWanted = m_isWanted && m_visit(m_block);
        m_block.shapes = 0;
    }

    ShapeBlock m_block;
    const BoardFamily& m_family;
    const std::function<bool(const ShapeBlock&)>& m_visit;
    int m_slots;
    std::array<std::uint16_t, Matchup::fullBoard> m_ranks{};
    std::array<std::uint16_t, Matchup::fullBoard> m_repeats{};
    bool m_isWanted = true;
};

BoardFamily::BoardFamily(const Matchup& matchup, int suit, int suitedCards) : m_suit(suit), m_suitedCards(suitedCards) {
    if (hasSuit()) {
        m_suitedOnBoard = CardSet(matchup.board()).ranksOf(suit);
        m_suitedLeft = ~matchup.gone().ranksOf(suit);
        m_suitedToCome = suitedCards - std::popcount(m_suitedOnBoard);
    }
    m_openToCome = matchup.cardsToCome() - m_suitedToCome;
    m_free.ofRank[ShapeBlock::noRank] = 1;
    for (int index = 0; index < Card::count; ++index) {
        if (const Card card = Card::fromIndex(index); card.suit() != suit && !matchup.gone().contains(card))
            ++m_free.ofRank[card.rank() - Card::Two];
    }
}

bool BoardFamily::givesFlush(HoleCards hand) const {
    return m_suitedCards + (hand.high.suit() == m_suit ? 1 : 0) + (hand.low.suit() == m_suit ? 1 : 0) >= 5;
}

int BoardFamily::mostShapes() const {
    if (m_suitedToCome < 0 || m_openToCome < 0)
        return 0;
    return waysToChoose(Card::rankCount, m_suitedToCome) *
           waysToChoose(Card::rankCount - 1 + m_openToCome, m_openToCome);
}

void BoardFamily::forEachBlock(const std::function<bool(const ShapeBlock&)>& visit) const {
    Writer(*this, visit).writeAll();
}

} // namespace parlor
