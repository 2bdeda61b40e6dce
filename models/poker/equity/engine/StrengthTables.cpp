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

/// Adds a card of the rank, of the first suit from `suit` on that is not there yet. A board whose cards each start at
/// the next suit has at most two of a suit, so that no hand makes a flush with it.
CardSet withRank(CardSet cards, int rank, int suit) {
    for (int step = 0; step < Card::suitCount; ++step) {
        const Card card(static_cast<Card::Rank>(rank), static_cast<Card::Suit>((suit + step) % Card::suitCount));
        if (!cards.contains(card)) {
            cards.add(card);
            break;
        }
    }
    return cards;
}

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
    CardSet known;
    for (const Card card : matchup.board())
        known = withRank(known, card.rank(), known.size());
    std::vector<std::pair<int, CardSet>> boards;
    boards.reserve(family.mostShapes());
    family.forEachBlock([&](const ShapeBlock& block) {
        for (int lane = 0; lane < block.shapes; ++lane) {
            CardSet board = known;
            for (int slot = 0; slot < matchup.cardsToCome(); ++slot)
                board = withRank(board, (block.ranks[slot][lane] & 0xFF) + Card::Two,
                                 static_cast<int>(matchup.board().size()) + slot);
            boards.emplace_back(block.ranksIndex[lane], board);
        }
        return true;
    });

    for (int player = 0; player < matchup.players(); ++player) {
        for (const HoleCards hand : matchup.handsOf(player)) {
            std::vector<Strength>& strengths = m_byRanks[ranksKey(hand)];
            if (!strengths.empty())
                continue;
            strengths.resize(family.mostShapes());
            for (const auto& [index, board] : boards)
                strengths[index] = strengthOf(withRank(withRank(board, hand.high.rank(), 0), hand.low.rank(), 0));
        }
    }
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
