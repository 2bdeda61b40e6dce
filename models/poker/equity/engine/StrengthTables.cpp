#include "models/poker/equity/engine/StrengthTables.h"

#include "models/poker/Combinations.h"
#include "models/poker/HandValue.h"

namespace parlor {

namespace {

/// Orders the values of one category, from 0 to below StrengthTables::perCategory.
int placeInCategory(HandValue value) {
    using enum HandCategory;
    const auto rank = [value](int place) { return value.rankAt(place) - Card::Two; };
    const auto lastThree = [&] { return waysToChoose(rank(2), 3) + waysToChoose(rank(3), 2) + rank(4); };
    switch (value.category()) {
    case HighCard:
    case Flush: return waysToChoose(rank(0), 5) + waysToChoose(rank(1), 4) + lastThree();
    case Pair: return rank(0) * waysToChoose(Card::rankCount, 3) + lastThree();
    default: return rank(0) << 8 | rank(3) << 4 | rank(4); // the two cards between follow from these three
    }
}

Strength strengthOf(CardSet cards) {
    const HandValue value = HandValue::of(cards);
    return static_cast<Strength>(StrengthTables::weakest +
                                 static_cast<int>(value.category()) * StrengthTables::perCategory +
                                 placeInCategory(value));
}

/// Cards whose suits are chosen so as to make no flush.
struct RanksOnly {
    CardSet cards;
    std::uint64_t counts = 0; ///< three bits for each rank

    static std::uint64_t oneOf(int rank) { return std::uint64_t{1} << 3 * (rank - Card::Two); }

    /// Takes the first suit from `suit` on that is free. A board whose cards each start at the next suit has at most
    /// two of a suit, and so at most four with a hand.
    RanksOnly with(int rank, int suit) const {
        RanksOnly more{cards, counts + oneOf(rank)};
        for (int step = 0; step < Card::suitCount && more.cards == cards; ++step)
            more.cards.add(Card::fromIndex((rank - Card::Two) * Card::suitCount + ((suit + step) & 3)));
        return more;
    }
};

/// Remembers strengths by their seven ranks, which wide ranges meet a dozen times over.
class RecentStrengths {
public:
    explicit RecentStrengths(std::size_t questions)
        : m_bits(std::clamp(static_cast<int>(std::bit_width(questions)) - 2, 1, 17)),
          m_entries(std::size_t{1} << m_bits) {}

    Strength of(const RanksOnly& board, int highRank, int lowRank) {
        const std::uint64_t counts = board.counts + RanksOnly::oneOf(highRank) + RanksOnly::oneOf(lowRank);
        std::uint64_t& entry = m_entries[counts * 0x9E3779B97F4A7C15 >> (64 - m_bits)];
        if (entry >> 16 != counts)
            entry =
                counts << 16 | static_cast<std::uint16_t>(strengthOf(board.with(highRank, 0).with(lowRank, 0).cards));
        return static_cast<Strength>(entry);
    }

private:
    int m_bits;
    std::vector<std::uint64_t> m_entries; ///< the counts, then 16 bits of strength
};

std::vector<Strength> strengthsOfFlushes() {
    std::vector<Strength> strengths(1U << Card::rankCount, StrengthTables::weakest);
    for (unsigned ranks = 0; ranks < strengths.size(); ++ranks) {
        if (std::popcount(ranks) < 5 || std::popcount(ranks) > 7)
            continue;
        CardSet cards;
        for (unsigned rest = ranks; rest != 0; rest &= rest - 1)
            cards.add(Card::fromIndex(std::countr_zero(rest) * Card::suitCount));
        strengths[ranks] = strengthOf(cards);
    }
    return strengths;
}

} // namespace

StrengthTables::StrengthTables(const Matchup& matchup) {
    const BoardFamily family(matchup);
    std::vector<HoleCards> hands;
    for (int player = 0; player < matchup.players(); ++player) {
        for (const HoleCards hand : matchup.handsOf(player)) {
            if (std::vector<Strength>& strengths = m_byRanks[ranksKey(hand)]; strengths.empty()) {
                strengths.resize(family.mostShapes());
                hands.push_back(hand);
            }
        }
    }

    RanksOnly known;
    for (const Card card : matchup.board())
        known = known.with(card.rank(), known.cards.size());
    RecentStrengths recent(hands.size() * family.mostShapes());
    std::vector<RanksOnly> boards;
    family.forEachBlock([&](const ShapeBlock& block) {
        boards.assign(block.shapes, known);
        for (int slot = 0; slot < matchup.cardsToCome(); ++slot) {
            const int suit = known.cards.size() + slot;
            for (int lane = 0; lane < block.shapes; ++lane)
                boards[lane] = boards[lane].with((block.ranks[slot][lane] & 0xFF) + Card::Two, suit);
        }
        for (const HoleCards hand : hands) {
            std::vector<Strength>& strengths = m_byRanks[ranksKey(hand)];
            for (int lane = 0; lane < block.shapes; ++lane)
                strengths[block.ranksIndex[lane]] = recent.of(boards[lane], hand.high.rank(), hand.low.rank());
        }
        return true;
    });
}

void StrengthTables::writeByRanks(int ranksKey, const ShapeBlock& block, Strength* row) const {
    const Strength* strengths = m_byRanks[ranksKey].data();
    for (int lane = 0; lane < block.lanes; ++lane)
        row[lane] = strengths[block.ranksIndex[lane]];
}

void StrengthTables::writeFlushes(unsigned suitedRanks, const ShapeBlock& block, Strength* row) {
    // Seven cards have no room for both a flush and anything that beats it.
    static const std::vector<Strength> flushes = strengthsOfFlushes();
    const Strength* strengths = flushes.data();
    for (int lane = 0; lane < block.lanes; ++lane)
        row[lane] = strengths[block.suitedRanks[lane] | suitedRanks];
}

} // namespace parlor
