#include "models/poker/draw/PerfectPlay.h"

#include "models/poker/Combinations.h"
#include "models/poker/draw/Hold.h"
#include "models/poker/engine/EveryHand.h"
#include "models/poker/engine/HandKernels.h"

#include <vector>

namespace parlor {

namespace {

constexpr int handSize = PokerHand::fullSize;
constexpr unsigned wholeHand = Hold::count - 1;
/// The least common multiple of the numbers of draws, C(47, 0) to C(47, 5), so that all weights are whole.
constexpr qint64 commonDraws = 7'669'695;

using AscendingCards = std::array<std::uint8_t, handSize>;
template <typename T>
using ByHold = std::array<T, Hold::count>;

constexpr ByHold<int> cardsKept = [] {
    ByHold<int> sizes{};
    for (unsigned hold = 0; hold < Hold::count; ++hold)
        sizes[hold] = std::popcount(hold);
    return sizes;
}();

/// A hand that stands for all those that differ from it only by the suits' names.
struct TypicalHand {
    AscendingCards cards;
    std::uint8_t finalHand;
    std::uint8_t copies;
};

/// How many hands `cards` stands for; 0 if another stands for it.
std::uint8_t copiesOf(const AscendingCards& cards) {
    CardSet set;
    for (const int card : cards)
        set.add(Card::fromIndex(card));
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

/// For every set of up to four cards, the five-card hands that contain it, by final hand.
class HandsContaining {
public:
    using Counts = ByFinalHand<std::int32_t>;

    HandsContaining() {
        for (int size = 0; size < handSize; ++size)
            m_counts[size].resize(waysToChoose(Card::count, size));
    }

    /// Counts a hand under its five sets of four.
    void add(const AscendingCards& cards, int finalHand) {
        forEachLeftOut(cards, handSize, [&](int place) { ++m_counts[4][place][finalHand]; });
    }

    /// Works out the smaller sets from the sets of four.
    void finish() {
        for (int size = handSize - 1; size > 0; --size) {
            AscendingCards cards{0, 1, 2, 3, 4};
            for (const Counts& larger : m_counts[size]) {
                forEachLeftOut(cards, size, [&](int place) {
                    Counts& smaller = m_counts[size - 1][place];
                    std::ranges::transform(smaller, larger, smaller.begin(), std::plus());
                });
                stepToNextSet(std::span(cards).first(size));
            }
            // A hand has reached the smaller set once through each of its other cards.
            for (Counts& smaller : m_counts[size - 1]) {
                for (std::int32_t& count : smaller)
                    count /= handSize - size + 1;
            }
        }
    }

    ByHold<Counts> holdsOf(const TypicalHand& hand) const {
        const ByHold<int> places = placesOfHolds(hand.cards);
        ByHold<Counts> counts{};
        for (unsigned hold = 0; hold < wholeHand; ++hold)
            counts[hold] = m_counts[cardsKept[hold]][places[hold]];
        counts[wholeHand][hand.finalHand] = 1;
        return counts;
    }

private:
    /// Visits the place of each set that lacks one of the first `size` cards.
    template <typename Visit>
    static void forEachLeftOut(const AscendingCards& cards, int size, Visit visit) {
        int place = 0;
        for (int card = 1; card < size; ++card)
            place += waysToChoose(cards[card], card);
        visit(place);
        for (int card = 1; card < size; ++card) {
            place += waysToChoose(cards[card - 1], card) - waysToChoose(cards[card], card);
            visit(place);
        }
    }

    std::array<std::vector<Counts>, handSize> m_counts;
};

std::vector<TypicalHand> surveyHands(const VideoPoker& game, HandsContaining& containing) {
    std::vector<TypicalHand> typical;
    std::vector<HandValue> values(HandBatch::size);
    forEveryHand(handSize, [&](HandBatch& batch, int hands) {
        fastestKernels().rank(batch, values.data());
        for (int hand = 0; hand < hands; ++hand) {
            AscendingCards cards;
            for (int place = 0; place < handSize; ++place)
                cards[place] = batch.cards[place][hand];
            const auto finalHand = static_cast<std::uint8_t>(game.placeOf(values[hand]));
            containing.add(cards, finalHand);
            if (const std::uint8_t copies = copiesOf(cards))
                typical.push_back({cards, finalHand, copies});
        }
    });
    containing.finish();
    return typical;
}

/// Inclusion and exclusion: from the hands that contain each hold, takes away those with a card that it throws away.
void leaveOutDiscards(ByHold<HandsContaining::Counts>& counts) {
    for (unsigned card = 1; card < Hold::count; card <<= 1) {
        for (unsigned hold = card; hold < Hold::count; hold = (hold + 1) | card) {
            HandsContaining::Counts& without = counts[hold ^ card];
            std::ranges::transform(without, counts[hold], without.begin(), std::minus());
        }
    }
}

void addBestHold(const ByHold<HandsContaining::Counts>& draws, int copies, const PayTable& payTable,
                 ByFinalHand<qint64>& finalHands) {
    const auto weightOf = [](unsigned hold) {
        return commonDraws / waysToChoose(Card::count - handSize, handSize - cardsKept[hold]);
    };
    unsigned best = 0;
    qint64 bestPay = -1;
    for (unsigned hold = 0; hold < Hold::count; ++hold) {
        const qint64 pay = payTable.totalPay(draws[hold]) * weightOf(hold);
        if (pay > bestPay) {
            best = hold;
            bestPay = pay;
        }
    }
    for (int place = 0; place < VideoPoker::maxFinalHands; ++place)
        finalHands[place] += draws[best][place] * weightOf(best) * copies;
}

} // namespace

PerfectPlay PerfectPlay::of(const PayTable& payTable) {
    PerfectPlay play;
    HandsContaining containing;
    for (const TypicalHand& hand : surveyHands(payTable.game(), containing)) {
        ByHold<HandsContaining::Counts> draws = containing.holdsOf(hand);
        leaveOutDiscards(draws);
        addBestHold(draws, hand.copies, payTable, play.finalHands);
    }
    const auto hands = static_cast<double>(play.total());
    play.payback = static_cast<double>(payTable.totalPay(play.finalHands)) / hands;
    for (int place = 0; place < VideoPoker::maxFinalHands; ++place) {
        const double deviation = payTable.pay(place) - play.payback;
        play.variance += static_cast<double>(play.finalHands[place]) / hands * deviation * deviation;
    }
    return play;
}

} // namespace parlor
