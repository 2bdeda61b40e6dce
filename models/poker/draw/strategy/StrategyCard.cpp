#include "models/poker/draw/strategy/StrategyCard.h"

#include "models/poker/Combinations.h"
#include "models/poker/draw/strategy/KindOrder.h"

#include <ranges>

namespace parlor {

namespace {

void addSection(StrategyCard& card, KindOrder& order) {
    std::vector<KindOrder::Kinds> steps;
    for (const KindOrder::Kinds& numbers : order.findLines()) {
        StrategyCard::Line line;
        for (const int number : numbers)
            line.kinds.append(order.kind(number));
        line.isWholeFamily = order.sizeOfFamily(line.kinds.front().family()) == line.kinds.size();
        line.example = order.exampleOf(numbers.front());
        card.lines.append(line);
        if (!line.isOrdered()) {
            steps.push_back(numbers);
            continue;
        }
        for (const int number : numbers)
            steps.push_back({number});
    }
    card.loss += order.lossOf(steps);
}

} // namespace

bool StrategyCard::Line::isOrdered() const {
    using enum HoldKind::Shape;
    const HoldKind kind = kinds.front();
    return kind.shape == HighCards || kind.shape == OneCard || (kind.shape == ToRoyal && kind.size == 2);
}

StrategyCard StrategyCard::of(const PayTable& payTable) {
    const EveryDeal every(payTable);
    const double hands = waysToChoose(payTable.game().deckSize(), PokerHand::fullSize);
    std::array<KindOrder, Card::suitCount + 1> byWilds;
    for (const EveryDeal::Deal& deal : every.deals()) {
        std::array<Card, PokerHand::fullSize> hand;
        std::ranges::transform(deal.cards, hand.begin(), Card::fromIndex);
        ByHold<double> pays{};
        std::ranges::transform(every.paysOf(deal), pays.begin(), [&every](qint64 pay) {
            return static_cast<double>(pay) / static_cast<double>(every.commonDraws());
        });
        byWilds[payTable.game().shapeOf(hand).wilds].addDeal(deal.cards, HoldKind::ofEveryHold(hand, payTable), pays,
                                                             deal.copies / hands);
    }
    StrategyCard card;
    for (auto& order : std::views::reverse(byWilds)) {
        if (!order.isEmpty())
            addSection(card, order);
    }
    return card;
}

} // namespace parlor
