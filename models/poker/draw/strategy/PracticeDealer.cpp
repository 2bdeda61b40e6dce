#include "models/poker/draw/strategy/PracticeDealer.h"

#include "models/common/Random.h"
#include "models/poker/draw/strategy/HoldKind.h"

namespace parlor::practiceDealer {

namespace {

constexpr int mostDeals = 4000;
constexpr int mostRankings = 60;

PokerHand disguised(const PokerHand& hand, Random& random) {
    std::array suits{Card::Clubs, Card::Diamonds, Card::Hearts, Card::Spades};
    random.shuffle(suits);
    std::vector<Card> cards(hand.cards().begin(), hand.cards().end());
    random.shuffle(cards);
    PokerHand other;
    for (const Card card : cards)
        other.add(card == jokerCard ? card : Card(card.rank(), suits[card.suit()]));
    return other;
}

} // namespace

bool isClose(const PokerHand& hand, const QList<Hold>& holds, const PayTable& payTable) {
    const HoldKind best = HoldKind::of(holds.front(), hand, payTable).broadly();
    return std::ranges::any_of(holds, [&](const Hold& hold) {
        const double gap = holds.front().expectedPay - hold.expectedPay;
        const HoldKind kind = HoldKind::of(hold, hand, payTable).broadly();
        return gap > 0 && gap <= closeMargin && kind.isNamed() && kind != best;
    });
}

PokerHand closeDecision(const PayTable& payTable, Random& random) {
    PokerHand hand = payTable.game().deal(random);
    for (int tries = 1; tries < 2 * mostRankings && !isClose(hand, rankHolds(hand, payTable), payTable); ++tries)
        hand = payTable.game().deal(random);
    return hand;
}

PokerHand handLike(const GradedHold& mistake, const PayTable& payTable, Random& random) {
    const HoldKind missed = HoldKind::of(mistake.best, mistake.hand, payTable).broadly();
    const HoldKind tempting = HoldKind::of(mistake.chosen, mistake.hand, payTable).broadly();
    for (int deals = 0, rankings = 0; deals < mostDeals && rankings < mostRankings; ++deals) {
        const PokerHand hand = payTable.game().deal(random);
        const ByHold<HoldKind> kinds = HoldKind::ofEveryHold(hand.cards(), payTable);
        const auto offers = [&kinds](HoldKind kind) { return std::ranges::count(kinds, kind, &HoldKind::broadly) > 0; };
        if (!offers(missed) || !offers(tempting))
            continue;
        ++rankings;
        if (kinds[rankHolds(hand, payTable).front().places].broadly() == missed)
            return hand;
    }
    return disguised(mistake.hand, random);
}

} // namespace parlor::practiceDealer
