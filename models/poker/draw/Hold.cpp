#include "models/poker/draw/Hold.h"

#include <algorithm>

namespace parlor {

QString GradedHold::toString() const {
    return (hand.toString() + " / " + chosen.kept.toString()).trimmed();
}

std::optional<GradedHold> GradedHold::fromString(const QString& text, const PayTable& payTable) {
    const Result<PokerHand> hand = payTable.game().readHand(text.section(u'/', 0, 0));
    const Result<PokerHand> kept = payTable.game().readHand(text.section(u'/', 1));
    if (!hand || !kept || !hand->isFull())
        return std::nullopt;
    const QList<Hold> holds = rankHolds(*hand, payTable);
    const auto chosen = std::ranges::find(holds, kept->toSet(), [](const Hold& hold) { return hold.kept.toSet(); });
    return chosen == holds.end() ? std::nullopt : std::optional(GradedHold{*hand, *chosen, holds.front()});
}

QList<Hold> rankHolds(const PokerHand& hand, const PayTable& payTable) {
    hand.requireFull();
    QList<Hold> holds(Hold::count);
    for (unsigned places = 0; places < Hold::count; ++places) {
        Hold& hold = holds[places];
        hold.places = places;
        for (int place = 0; place < PokerHand::fullSize; ++place) {
            if ((places >> place & 1) != 0)
                hold.kept.add(hand.cards()[place]);
        }
        hold.outcomes = DrawOutcomes::of(hold.kept.toSet(), hand.toSet(), payTable);
        hold.expectedPay = static_cast<double>(payTable.totalPay(hold.outcomes.finalHands)) /
                           static_cast<double>(hold.outcomes.counts.total());
    }
    std::ranges::sort(holds, {},
                      [](const Hold& hold) { return std::tuple(-hold.expectedPay, -hold.kept.size(), hold.places); });
    return holds;
}

} // namespace parlor
