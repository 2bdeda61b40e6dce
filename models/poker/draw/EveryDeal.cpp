#include "models/poker/draw/EveryDeal.h"

#include "models/poker/Combinations.h"
#include "models/poker/engine/EveryHand.h"

namespace parlor {

namespace {

using AscendingCards = EveryDeal::AscendingCards;

constexpr int handSize = PokerHand::fullSize;
constexpr unsigned wholeHand = Hold::count - 1;

constexpr ByHold<int> cardsKept = [] {
    ByHold<int> sizes{};
    for (unsigned hold = 0; hold < Hold::count; ++hold)
        sizes[hold] = std::popcount(hold);
    return sizes;
}();

/// How many hands `cards` stands for; 0 if another stands for it.
std::uint8_t copiesOf(const AscendingCards& cards) {
    CardSet set;
    for (const int card : cards)
        set.add(Card::fromIndex(card));
    set.remove(jokerCard);
    int orders = 24;
    for (int suit = 1, alike = 1; suit < Card::suitCount; ++suit) {
        if (set.ranksOf(suit) > set.ranksOf(suit - 1))
            return 0;
        alike = set.ranksOf(suit) == set.ranksOf(suit - 1) ? alike + 1 : 1;
        orders /= alike;
    }
    return static_cast<std::uint8_t>(orders);
}

/// For each hold, the place of its cards among all the sets of as many cards.
ByHold<int> placesOfHolds(const AscendingCards& cards) {
    ByHold<int> places{};
    for (int last = 0; last < handSize; ++last) {
        for (unsigned before = 0; before < 1U << last; ++before)
            places[before | 1U << last] = places[before] + waysToChoose(cards[last], cardsKept[before] + 1);
    }
    return places;
}

/// Visits the place of each set that lacks one of the first `size` cards.
template <typename Visit>
void forEachLeftOut(const AscendingCards& cards, int size, Visit visit) {
    int place = 0;
    for (int card = 1; card < size; ++card)
        place += waysToChoose(cards[card], card);
    visit(place);
    for (int card = 1; card < size; ++card) {
        place += waysToChoose(cards[card - 1], card) - waysToChoose(cards[card], card);
        visit(place);
    }
}

/// Hands with the same ranks, flush or not, are the same final hand, so each such group is judged once.
class FinalHandMemo {
public:
    explicit FinalHandMemo(const PayTable& payTable) : m_payTable(payTable) {
        for (int index = 0; index < payTable.game().deckSize(); ++index) {
            const Card card = Card::fromIndex(index);
            m_suits[index] = payTable.game().isWild(card) ? HandShape::everySuit : 1U << card.suit();
        }
    }

    std::uint8_t placeOf(const AscendingCards& cards) {
        int ranks = 0;
        unsigned suits = HandShape::everySuit;
        for (int place = 0; place < handSize; ++place) {
            ranks += waysToChoose(cards[place] / Card::suitCount + place, place + 1);
            suits &= m_suits[cards[place]];
        }
        std::uint8_t& known = m_places[ranks][suits != 0 ? 1 : 0];
        if (known == unknown) {
            HandShape shape;
            for (const int card : cards)
                m_payTable.game().addTo(shape, Card::fromIndex(card));
            known = static_cast<std::uint8_t>(m_payTable.placeOf(shape));
        }
        return known;
    }

private:
    static constexpr std::uint8_t unknown = 255;

    const PayTable& m_payTable;
    std::array<unsigned, Card::count + 1> m_suits{};
    /// The joker counts as a fourteenth rank.
    std::vector<std::array<std::uint8_t, 2>> m_places = std::vector(
        static_cast<std::size_t>(waysToChoose(Card::rankCount + handSize, handSize)), std::array{unknown, unknown});
};

} // namespace

EveryDeal::EveryDeal(const PayTable& payTable) : m_payTable(payTable) {
    const int deckSize = payTable.game().deckSize();
    qint64 common = 1;
    for (int drawn = 1; drawn <= handSize; ++drawn)
        common = std::lcm(common, waysToChoose(deckSize - handSize, drawn));
    for (int kept = 0; kept <= handSize; ++kept)
        m_weights[kept] = common / waysToChoose(deckSize - handSize, handSize - kept);

    for (int size = 0; size < handSize; ++size)
        m_containing[size].resize(waysToChoose(deckSize, size));
    surveyHands();
    countSmallerSets();
    for (int size = 0; size < handSize; ++size) {
        for (const Counts& counts : m_containing[size])
            m_pays[size].push_back(payTable.totalPay(counts));
    }
}

ByHold<qint64> EveryDeal::paysOf(const Deal& deal) const {
    const ByHold<int> places = placesOfHolds(deal.cards);
    ByHold<qint64> pays{};
    for (unsigned hold = 0; hold < wholeHand; ++hold)
        pays[hold] = m_pays[cardsKept[hold]][places[hold]];
    pays[wholeHand] = m_payTable.pay(deal.finalHand);
    // Inclusion and exclusion: from the hands that contain each hold, take away those with a card that it throws away.
    for (unsigned card = 1; card < Hold::count; card <<= 1) {
        for (unsigned hold = card; hold < Hold::count; hold = (hold + 1) | card)
            pays[hold ^ card] -= pays[hold];
    }
    for (unsigned hold = 0; hold < Hold::count; ++hold)
        pays[hold] *= m_weights[cardsKept[hold]];
    return pays;
}

ByFinalHand<qint64> EveryDeal::finalHandsOf(const Deal& deal, unsigned hold) const {
    const ByHold<int> places = placesOfHolds(deal.cards);
    const auto weightOf = [&](unsigned larger) {
        return (cardsKept[larger ^ hold] % 2 == 0 ? 1 : -1) * m_weights[cardsKept[hold]];
    };
    ByFinalHand<qint64> hands{};
    hands[deal.finalHand] = weightOf(wholeHand);
    for (unsigned larger = hold; larger < wholeHand; larger = (larger + 1) | hold) {
        const Counts& counts = m_containing[cardsKept[larger]][places[larger]];
        const qint64 weight = weightOf(larger);
        for (int place = 0; place < VideoPoker::maxFinalHands; ++place)
            hands[place] += weight * counts[place];
    }
    return hands;
}

void EveryDeal::surveyHands() {
    FinalHandMemo memo(m_payTable);
    const int deckSize = m_payTable.game().deckSize();
    for (AscendingCards cards{0, 1, 2, 3, 4}; cards.back() < deckSize; stepToNextSet(cards)) {
        const std::uint8_t finalHand = memo.placeOf(cards);
        forEachLeftOut(cards, handSize, [&](int place) { ++m_containing[handSize - 1][place][finalHand]; });
        if (const std::uint8_t copies = copiesOf(cards))
            m_deals.push_back({cards, finalHand, copies});
    }
}

void EveryDeal::countSmallerSets() {
    for (int size = handSize - 1; size > 0; --size) {
        AscendingCards cards{0, 1, 2, 3, 4};
        for (const Counts& larger : m_containing[size]) {
            forEachLeftOut(cards, size, [&](int place) {
                Counts& smaller = m_containing[size - 1][place];
                std::ranges::transform(smaller, larger, smaller.begin(), std::plus());
            });
            stepToNextSet(std::span(cards).first(size));
        }
        // A hand has reached the smaller set once through each of its other cards.
        for (Counts& smaller : m_containing[size - 1]) {
            for (std::int32_t& count : smaller)
                count /= handSize - size + 1;
        }
    }
}

} // namespace parlor
