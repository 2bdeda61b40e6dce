#include "models/poker/draw/DrawOutcomes.h"

#include "models/poker/Combinations.h"
#include "models/poker/PokerNumbers.h"

#include <QLocale>

namespace parlor {

namespace {

/// Suits matter only to a flush. So this walks the few thousand ways to draw ranks, not the million ways to draw
/// cards, and weighs each by the draws that it stands for.
template <typename Count>
class RankWalk {
public:
    explicit RankWalk(Count count) : m_count(std::move(count)) {}

    void run(const VideoPoker& game, CardSet kept, CardSet dead) {
        HandShape start;
        int wildsLeft = 0;
        for (int index = 0; index < game.deckSize(); ++index) {
            const Card card = Card::fromIndex(index);
            if (kept.contains(card))
                game.addTo(start, card);
            else if (!dead.contains(card) && game.isWild(card))
                ++wildsLeft;
            else if (!dead.contains(card))
                m_suitsLeft[card.rank()] |= 1U << card.suit();
        }
        std::ranges::transform(m_suitsLeft, m_cardsLeft.begin(), [](unsigned suits) { return std::popcount(suits); });
        for (int wilds = 0; wilds <= wildsLeft && start.size() <= PokerHand::fullSize; ++wilds, ++start.wilds) {
            m_wildWays = waysToChoose(wildsLeft, wilds);
            drawFrom(Card::Two, start, m_wildWays);
        }
    }

private:
    /// `shape` stands for `ways` draws, and its suits are those in which one of them is a flush.
    void drawFrom(int lowestRank, HandShape shape, qint64 ways) {
        if (shape.size() == PokerHand::fullSize) {
            const qint64 flushes = shape.isSuited() ? std::popcount(shape.suits) * m_wildWays : 0;
            if (flushes > 0)
                m_count(shape, flushes);
            shape.suits = 0;
            m_count(shape, ways - flushes);
            return;
        }
        for (int rank = lowestRank; rank <= Card::Ace; ++rank) {
            const int left = m_cardsLeft[rank];
            HandShape more = shape;
            for (int taken = 1; taken <= std::min(PokerHand::fullSize - shape.size(), left); ++taken) {
                more.addNatural(rank, taken == 1 ? m_suitsLeft[rank] : 0);
                drawFrom(rank + 1, more, ways * waysToChoose(left, taken));
            }
        }
    }

    std::array<unsigned, Card::Ace + 1> m_suitsLeft{};
    std::array<int, Card::Ace + 1> m_cardsLeft{};
    qint64 m_wildWays = 1;
    Count m_count;
};

} // namespace

DrawOutcomes DrawOutcomes::of(CardSet kept, CardSet dead, const PayTable& payTable) {
    DrawOutcomes outcomes;
    RankWalk walk([&](const HandShape& hand, qint64 draws) {
        const CategoryBits categories = hand.categories();
        outcomes.counts[bestOf(categories)] += draws;
        outcomes.finalHands[payTable.placeOf(hand, categories)] += draws;
    });
    walk.run(payTable.game(), kept, dead);
    return outcomes;
}

CategoryCounts DrawOutcomes::categoriesOf(CardSet kept, CardSet dead) {
    return of(kept, dead, PayTable()).counts;
}

double DrawOutcomes::chanceOf(int place) const {
    return static_cast<double>(finalHands[place]) / static_cast<double>(counts.total());
}

QString DrawOutcomes::describeChanceOf(int place, const VideoPoker& game) const {
    const QLocale locale;
    return tr("%1: %2, or exactly %3 in %4")
        .arg(game.finalHands[place].name(), PokerNumbers::significantPercent(chanceOf(place), 4),
             locale.toString(finalHands[place]), locale.toString(counts.total()));
}

} // namespace parlor
