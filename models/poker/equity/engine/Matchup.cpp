#include "models/poker/equity/engine/Matchup.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace parlor {

namespace {

/// Looks for one way to give every player a hand.
class DealSearch {
public:
    explicit DealSearch(const Matchup& matchup) {
        // The others hold at most ten cards, so of eleven hands that share a card one is free whenever that card is.
        constexpr int enough = 2 * (Matchup::maxPlayers - 1) + 1;
        for (const int player : matchup.narrowestFirst()) {
            std::array<int, Card::count> kept{};
            std::vector<CardSet>& choices = m_choices.emplace_back();
            for (const HoleCards hand : matchup.handsOf(player)) {
                if (kept[hand.high.index()] == enough || kept[hand.low.index()] == enough)
                    continue;
                ++kept[hand.high.index()];
                ++kept[hand.low.index()];
                choices.push_back(hand.cards());
            }
        }
    }

    bool succeeds(std::size_t seat = 0, CardSet used = {}) {
        if (seat == m_choices.size())
            return true;
        return m_tried.insert(used.bits()).second && std::ranges::any_of(m_choices[seat], [&](CardSet hand) {
                   return !hand.overlaps(used) && succeeds(seat + 1, used | hand);
               });
    }

private:
    std::vector<std::vector<CardSet>> m_choices;
    std::unordered_set<std::uint64_t> m_tried;
};

/// The board, the dead cards, and the cards of each player who has just one hand.
CardList cardsNamed(const QList<HandRange>& ranges, const CardList& board, const CardList& dead) {
    CardList cards = board;
    cards.append(dead.data(), dead.size());
    for (const HandRange& range : ranges) {
        if (range.size() == 1) {
            const HoleCards hand = range.hands().front();
            cards << hand.high << hand.low;
        }
    }
    return cards;
}

} // namespace

Result<Matchup> Matchup::of(const QList<HandRange>& ranges, const CardList& board, const CardList& dead) {
    if (ranges.size() < minPlayers || ranges.size() > maxPlayers)
        return Failure{tr("There can be 2 to 6 players, not %1.").arg(ranges.size())};
    CardSet named;
    for (const Card card : cardsNamed(ranges, board, dead)) {
        if (named.contains(card))
            return Failure{CardText::heldTwice(card)};
        named.add(card);
    }
    if (!board.isEmpty() && (board.size() < 3 || board.size() > fullBoard))
        return Failure{tr("A board has 3, 4 or 5 cards, or none. This one has %1.").arg(board.size())};
    if (dead.size() + 2 * ranges.size() + fullBoard > Card::count)
        return Failure{tr("So many cards are dead that too few are left to deal.")};

    Matchup matchup;
    matchup.m_board = board;
    matchup.m_gone = CardSet(board) | CardSet(dead);
    for (const HandRange& range : ranges) {
        if (matchup.m_hands.emplace_back(range.hands(matchup.m_gone)).empty())
            return Failure{aboutPlayer(matchup.players() - 1, tr("The board and the dead cards leave no hand of this "
                                                                 "range, so there is no way to deal."))};
    }
    if (!DealSearch(matchup).succeeds())
        return Failure{tr("These ranges leave no way to deal: two players would always need the same card.")};
    return matchup;
}

QString Matchup::aboutPlayer(int player, const QString& message) {
    return tr("Player %1: %2").arg(QString::number(player + 1), message);
}

std::vector<int> Matchup::narrowestFirst() const {
    std::vector<int> order(m_hands.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [this](int player) { return std::pair(m_hands[player].size(), player); });
    return order;
}

bool Matchup::treatsAlike(int suit, int otherSuit) const {
    const CardSet board(m_board);
    if (board.ranksOf(suit) != board.ranksOf(otherSuit) || m_gone.ranksOf(suit) != m_gone.ranksOf(otherSuit))
        return false;
    const auto traded = [&](Card card) {
        const int newSuit = card.suit() == suit ? otherSuit : card.suit() == otherSuit ? suit : card.suit();
        return Card(card.rank(), static_cast<Card::Suit>(newSuit));
    };
    return std::ranges::all_of(m_hands, [&](const std::vector<HoleCards>& hands) {
        HandRange before;
        HandRange after;
        for (const HoleCards hand : hands) {
            before.add(hand);
            after.add({traded(hand.high), traded(hand.low)});
        }
        return before == after;
    });
}

} // namespace parlor
