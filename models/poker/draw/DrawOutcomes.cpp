#include "models/poker/draw/DrawOutcomes.h"

#include "models/poker/Combinations.h"
#include "models/poker/PokerNumbers.h"

#include <QLocale>

namespace parlor {

namespace {

constexpr unsigned everySuit = 0b1111;

/// Suits matter only to a flush. So this walks the few thousand ways to draw ranks, not the million ways to draw
/// cards, and weighs each by the draws that it stands for.
class RankWalk {
public:
    /// The draws that bring the same ranks.
    struct Draws {
        CardSet sample;      ///< a hand of those ranks, in mixed suits
        qint64 ways = 1;     ///< flushes included
        unsigned flushSuits; ///< a bit for each suit in which one of them is a flush
    };

    using Count = std::function<void(HandValue hand, qint64 draws)>;

    RankWalk(CardSet unavailable, Count count) : m_count(std::move(count)) {
        for (int index = 0; index < Card::count; ++index) {
            if (const Card card = Card::fromIndex(index); !unavailable.contains(card)) {
                m_suitsLeft[card.rank()] |= 1U << card.suit();
                ++m_cardsLeft[card.rank()];
            }
        }
    }

    /// Adds a card of `rank` to a sample that has `size` cards. Suits take turns, so that they never make a flush.
    static void addRank(CardSet& sample, int rank, int size) {
        const auto inSuit = [rank](int suit) {
            return Card(static_cast<Card::Rank>(rank), static_cast<Card::Suit>(suit % Card::suitCount));
        };
        int suit = size;
        while (sample.contains(inSuit(suit)))
            ++suit;
        sample.add(inSuit(suit));
    }

    void drawFrom(int lowestRank, int size, const Draws& draws) {
        if (size == 5) {
            report(draws);
            return;
        }
        for (int rank = lowestRank; rank <= Card::Ace; ++rank) {
            Draws more = draws;
            for (int taken = 1; taken <= std::min(5 - size, m_cardsLeft[rank]); ++taken) {
                addRank(more.sample, rank, size + taken - 1);
                more.ways = draws.ways * waysToChoose(m_cardsLeft[rank], taken);
                more.flushSuits = taken == 1 ? draws.flushSuits & m_suitsLeft[rank] : 0;
                drawFrom(rank + 1, size + taken, more);
            }
        }
    }

private:
    void report(const Draws& draws) const {
        using enum HandCategory;
        const HandValue mixed = HandValue::of(draws.sample);
        const int flushes = std::popcount(draws.flushSuits);
        m_count(mixed, draws.ways - flushes);
        if (flushes > 0)
            m_count(mixed.withCategory(mixed.category() != Straight   ? Flush
                                       : mixed.rankAt(0) == Card::Ace ? RoyalFlush
                                                                      : StraightFlush),
                    flushes);
    }

    std::array<unsigned, Card::Ace + 1> m_suitsLeft{};
    std::array<int, Card::Ace + 1> m_cardsLeft{};
    Count m_count;
};

void forEveryDraw(CardSet kept, CardSet dead, const RankWalk::Count& count) {
    RankWalk::Draws start{{}, 1, everySuit};
    int size = 0;
    for (int index = 0; index < Card::count; ++index) {
        if (const Card card = Card::fromIndex(index); kept.contains(card)) {
            RankWalk::addRank(start.sample, card.rank(), size++);
            start.flushSuits &= 1U << card.suit();
        }
    }
    RankWalk(kept | dead, count).drawFrom(Card::Two, size, start);
}

} // namespace

DrawOutcomes DrawOutcomes::of(CardSet kept, CardSet dead, const VideoPoker& game) {
    DrawOutcomes outcomes;
    forEveryDraw(kept, dead, [&](HandValue hand, qint64 draws) {
        outcomes.counts[hand.category()] += draws;
        outcomes.finalHands[game.placeOf(hand)] += draws;
    });
    return outcomes;
}

CategoryCounts DrawOutcomes::categoriesOf(CardSet kept, CardSet dead) {
    CategoryCounts categories;
    forEveryDraw(kept, dead, [&categories](HandValue hand, qint64 draws) { categories[hand.category()] += draws; });
    return categories;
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
