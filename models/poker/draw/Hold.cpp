#include "models/poker/draw/Hold.h"

#include <algorithm>

namespace parlor {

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
        hold.outcomes = DrawOutcomes::of(hold.kept.toSet(), hand.toSet(), payTable.game());
        hold.expectedPay =
            static_cast<double>(payTable.totalPay(hold.outcomes.finalHands)) / static_cast<double>(hold.outcomes.counts.total());
    }
    std::ranges::sort(holds, {},
                      [](const Hold& hold) { return std::tuple(-hold.expectedPay, -hold.kept.size(), hold.places); });
    return holds;
}

} // namespace parlor
