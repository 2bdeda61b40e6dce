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
        const Draft known{.suitedRanks = static_cast<std::uint16_t>(m_family.m_suitedOnBoard)};
        m_family.m_suitedToCome + m_family.m_openToCome == 0 ? write(known) : extend(known, -1);
        if (m_block.shapes > 0)
            handOver();
    }

private:
    /// Small enough to travel in registers.
    struct Draft {
        std::uint16_t suitedRanks = 0;
        std::uint16_t ranksIndex = 0;
        std::uint8_t cards = 0;
        std::uint8_t open = 0;
        std::uint8_t repeats = 0; ///< open slots of the last rank
        std::uint8_t orders = 1;
    };

    /// Goes on from a card of `lastRank`.
    void extend(Draft draft, int lastRank) {
        const int suitedLeft = m_family.m_suitedToCome - (draft.cards - draft.open);
        const bool needsOpen = draft.open < m_family.m_openToCome;
        const bool isLast = draft.cards + 1 == m_family.m_suitedToCome + m_family.m_openToCome;
        const auto goOn = [&](Draft next, int rank) {
            // The combinatorial number system, for ranks that may repeat.
            next.ranksIndex += waysToChoose(rank + draft.cards, draft.cards + 1);
            ++next.cards;
            isLast ? write(next) : extend(next, rank);
        };
        for (int rank = lastRank + 1; suitedLeft > 0 && rank + suitedLeft <= Card::rankCount; ++rank) {
            if ((m_family.m_suitedLeft >> rank & 1) == 0)
                continue;
            Draft next = draft;
            next.suitedRanks |= 1U << rank;
            next.repeats = 0;
            goOn(next, rank);
        }
        for (int rank = std::max(lastRank, 0); needsOpen && rank + suitedLeft < Card::rankCount; ++rank) {
            Draft next = draft;
            next.repeats = rank == lastRank ? draft.repeats : 0;
            if (next.repeats == m_family.m_free.ofRank[rank])
                continue;
            m_ranks[next.open] = static_cast<std::uint16_t>(ShapeBlock::zeroPlace << 8 | rank);
            m_repeats[next.open++] = next.repeats;
            next.orders *= ++next.repeats;
            goOn(next, rank);
        }
    }

    void write(Draft draft) {
        static constexpr auto perOrder = [] {
            std::array<std::uint16_t, 4 * 3 * 2 + 1> table{};
            for (int orders = 1; orders < std::ssize(table); ++orders)
                table[orders] = static_cast<std::uint16_t>((0x8000 + orders - 1) / orders);
            return table;
        }();
        fillLane(m_block.shapes, draft, perOrder[draft.orders]);
        if (++m_block.shapes == ShapeBlock::capacity)
            handOver();
    }

    void fillLane(int lane, Draft draft, std::uint16_t perOrder) {
        for (int slot = 0; slot < m_slots; ++slot) {
            m_block.ranks[slot][lane] = m_ranks[slot];
            m_block.repeats[slot][lane] = m_repeats[slot];
        }
        m_block.perOrder[lane] = perOrder;
        m_block.suitedRanks[lane] = draft.suitedRanks;
        m_block.ranksIndex[lane] = draft.ranksIndex;
    }

    void handOver() {
        for (m_block.lanes = m_block.shapes; m_block.lanes % ShapeBlock::widestVector != 0; ++m_block.lanes)
            fillLane(m_block.lanes, {}, 0);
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
