#include "models/poker/draw/PerfectPlay.h"

#include "models/poker/draw/EveryDeal.h"

namespace parlor {

PerfectPlay PerfectPlay::of(const PayTable& payTable) {
    PerfectPlay play;
    const EveryDeal every(payTable);
    for (const EveryDeal::Deal& deal : every.deals()) {
        const ByHold<qint64> pays = every.paysOf(deal);
        const auto best = static_cast<unsigned>(std::ranges::max_element(pays) - pays.begin());
        const ByFinalHand<qint64> hands = every.finalHandsOf(deal, best);
        for (int place = 0; place < VideoPoker::maxFinalHands; ++place)
            play.finalHands[place] += hands[place] * deal.copies;
    }
    play.payback = static_cast<double>(payTable.totalPay(play.finalHands)) / static_cast<double>(play.total());
    for (int place = 0; place < VideoPoker::maxFinalHands; ++place) {
        const double deviation = payTable.pay(place) - play.payback;
        play.variance += play.chanceOf(place) * deviation * deviation;
    }
    return play;
}

} // namespace parlor
