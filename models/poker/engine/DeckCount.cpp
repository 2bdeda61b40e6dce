#include "models/poker/engine/DeckCount.h"

#include "models/poker/Combinations.h"
#include "models/poker/engine/HandShape.h"

namespace parlor {

namespace {

/// Counts every hand by its ranks alone, and then moves the flushes of each suit to where they belong.
class DeckCounter {
public:
    DeckCounter(const DeckSetup& deck, CardSet doubled) : m_kind(deck.kind), m_wildLeft(deck.jokers()) {
        for (int index = 0; index < Card::count; ++index) {
            const Card card = Card::fromIndex(index);
            const int left = deck.canDeal(card) ? 1 + (doubled.contains(card) ? 1 : 0) : 0;
            const int known = deck.known.contains(card) ? 1 : 0;
            if (deck.isWild(card)) {
                m_wildLeft += left;
                m_wildKnown += known;
                continue;
            }
            Stock& stock = m_ranks[card.rank() - Card::Two];
            for (const int suit : {static_cast<int>(card.suit()), anySuit}) {
                stock.left[suit] += left;
                stock.known[suit] += known;
            }
        }
    }

    CategoryCounts count(int cardsToDraw) {
        for (int wild = 0; wild <= std::min(m_wildLeft, cardsToDraw); ++wild) {
            const Draw start{{.wildCards = m_wildKnown + wild}, waysToChoose(m_wildLeft, wild), cardsToDraw - wild};
            for (int suit = 0; suit <= anySuit; ++suit) {
                Draw draw = start;
                draw.spareOffSuit = start.shape.wildCards + start.cardsLeft - 5;
                for (const Stock& stock : m_ranks)
                    draw.spareOffSuit += stock.known[suit];
                if (draw.spareOffSuit >= 0)
                    drawFrom(0, suit, draw);
            }
        }
        return m_counts;
    }

private:
    static constexpr int anySuit = Card::suitCount;

    /// One rank's cards in each suit, and then in any.
    struct Stock {
        std::array<int, anySuit + 1> left{};
        std::array<int, anySuit + 1> known{};
    };

    struct Draw {
        HandShape shape;
        qint64 ways;
        int cardsLeft;
        int spareOffSuit = 0; ///< how many more cards may miss the suit, with five still in it
    };

    void drawFrom(int rank, int suit, const Draw& draw) {
        if (rank == Card::rankCount) {
            if (draw.cardsLeft == 0)
                add(suit, draw);
            return;
        }
        const Stock& stock = m_ranks[rank];
        const int others = stock.left[anySuit] - stock.left[suit];
        for (int in = 0; in <= std::min(stock.left[suit], draw.cardsLeft); ++in) {
            for (int off = 0; off <= std::min({others, draw.cardsLeft - in, draw.spareOffSuit}); ++off) {
                Draw next{draw.shape, draw.ways * waysToChoose(stock.left[suit], in) * waysToChoose(others, off),
                          draw.cardsLeft - in - off, draw.spareOffSuit - off};
                next.shape.addGroup(rank, stock.known[anySuit] + in + off);
                next.shape.suitedRanks |= stock.known[suit] + in > 0 ? 1U << rank : 0;
                drawFrom(rank + 1, suit, next);
            }
        }
    }

    void add(int suit, const Draw& draw) {
        HandShape unsuited = draw.shape;
        unsuited.suitedRanks = 0;
        m_counts[unsuited.category(m_kind)] += suit == anySuit ? draw.ways : -draw.ways;
        if (suit != anySuit)
            m_counts[draw.shape.category(m_kind)] += draw.ways;
    }

    DeckKind m_kind;
    int m_wildLeft;
    int m_wildKnown = 0;
    std::array<Stock, Card::rankCount> m_ranks;
    CategoryCounts m_counts;
};

} // namespace

CategoryCounts countHands(const DeckSetup& deck, int cardsPerHand, CardSet doubled) {
    return DeckCounter(deck, doubled).count(cardsPerHand - deck.known.size());
}

} // namespace parlor
