#include "models/poker/table/opponents/EquitySimulation.h"

#include "models/poker/table/opponents/PlayingStyle.h"
#include "models/poker/table/opponents/StartingHand.h"
#include "models/poker/table/opponents/UnseenCards.h"

#include <algorithm>
#include <numeric>

namespace parlor {

namespace {

/// After the draw only the samples that drew as a rival did still count, so more are needed.
constexpr int samplesBeforeDraw = 500;
constexpr int samplesAfterDraw = 2000;

/// Real players keep to no sharp limit: the chance rises over a few steps, and is never quite 0 or 1.
double chanceToPass(int strength, int limit) {
    return std::clamp(0.5 + (strength - limit + 0.5) / 12, 0.03, 0.98);
}

double chanceOfMove(TableEvent::Kind kind, int strength, PlayingStyle::Limits limits) {
    const double raises = chanceToPass(strength, limits.raise);
    if (kind == TableEvent::Bet || kind == TableEvent::Raise)
        return kind == TableEvent::Bet && strength < handStrength::pairOf(Card::Two) ? 0.2 : raises;
    const double holdsBack = 1 - 0.85 * raises;
    return kind == TableEvent::Check ? holdsBack : holdsBack * chanceToPass(strength, limits.stay);
}

/// A player may keep a kicker, or stand pat as a bluff.
double chanceOfDraw(int drawn, int usual) {
    if (drawn < 0 || drawn == usual)
        return 1;
    return drawn == 0 ? 0.004 : drawn == usual - 1 ? 0.06 : 0.002;
}

} // namespace

EquitySimulation::EquitySimulation(const SeatView& view, Random& random) : m_view(view) {
    const bool afterDraw = view.table.phase == TableState::LastBetting;
    const StartingHand own(view.cards);
    UnseenCards pack(CardSet(view.cards) | CardSet(view.dealt));
    m_samples.resize(afterDraw ? samplesAfterDraw : samplesBeforeDraw);
    for (Sample& sample : m_samples) {
        pack.gather();
        const StartingHand hand(pack.dealFive(random));
        const FiveCards next = pack.dealFive(random);
        sample = {hand.promise(), hand.usualDraw(), handStrength::of(hand.valueAfter(hand.usualDraw(), next))};
        if (!afterDraw)
            m_ownChances[handStrength::of(own.valueAfter(own.usualDraw(), next))] += 1.0 / samplesBeforeDraw;
    }
    if (afterDraw)
        m_ownChances[handStrength::of(view.value())] = 1;
    for (int rival = 0; rival < view.table.seatCount(); ++rival) {
        if (rival != view.seat && !view.table.seats[rival].folded)
            m_fits[rival] = fitsOf(rival);
    }
}

std::vector<double> EquitySimulation::fitsOf(int rival) const {
    std::array<ByStrength, 2> byRound{};
    for (ByStrength& fits : byRound)
        fits.fill(1);
    int playersIn = m_view.table.seatCount();
    bool afterDraw = false;
    for (const TableEvent& event : m_view.table.events) {
        playersIn -= event.kind == TableEvent::Fold ? 1 : 0;
        afterDraw = afterDraw || event.kind == TableEvent::Draw;
        if (event.seat != rival || event.kind < TableEvent::Check || event.kind > TableEvent::Raise)
            continue;
        const PlayingStyle::Limits limits = PlayingStyle::solid().limits(afterDraw, playersIn, event.bets);
        for (int strength = 0; strength < handStrength::steps; ++strength)
            byRound[afterDraw ? 1 : 0][strength] *= chanceOfMove(event.kind, strength, limits);
    }

    std::vector<double> fits;
    fits.reserve(m_samples.size());
    for (const Sample& sample : m_samples) {
        fits.push_back(byRound[0][sample.promise] * byRound[1][sample.strength] *
                       chanceOfDraw(m_view.table.seats[rival].drawn, sample.usualDraw));
    }
    const double total = std::accumulate(fits.begin(), fits.end(), 0.0);
    for (double& fit : fits)
        fit /= total;
    return fits;
}

EquitySimulation::Answer EquitySimulation::answerOf(int rival, int level, int bets) const {
    const TableState& table = m_view.table;
    const TableSeat& seat = table.seats[rival];
    const bool afterDraw = table.phase == TableState::LastBetting;
    const PlayingStyle::Limits limits = PlayingStyle::solid().limits(afterDraw, table.playersIn(), bets);
    Answer answer;
    answer.adds = std::clamp(level - seat.bet, 0, seat.stack);
    const int pot = table.pot() + level - m_view.own().bet;
    const bool mayFold = answer.adds > 0 && (afterDraw || !PlayingStyle::isPricedIn(seat.bet, answer.adds, pot));
    const bool mayRaise = bets < TableState::maxBets && seat.stack > answer.adds && (answer.adds > 0 || !seat.acted);
    for (std::size_t place = 0; place < m_samples.size(); ++place) {
        const Sample& sample = m_samples[place];
        const double fit = m_fits[rival][place];
        const int known = afterDraw ? sample.strength : sample.promise;
        const double stays = mayFold ? chanceToPass(known, limits.stay) : 1;
        answer.folds += fit * (1 - stays);
        answer.stays[sample.strength] += fit * stays;
        answer.raises[sample.strength] += mayRaise ? fit * stays * chanceToPass(known, limits.raise) : 0;
    }
    return answer;
}

double EquitySimulation::gainFrom(TableMove::Kind move) const {
    const TableState& table = m_view.table;
    const bool raises = move == TableMove::Raise;
    const int cost = raises ? table.raiseLevel() - m_view.own().bet : table.owed(m_view.seat);
    const int bets = table.bets + (raises ? 1 : 0);
    const int furtherBet = std::min(table.betSize(), m_view.own().stack - cost);

    // By own final strength: the chance to win, the chips that beaten rivals add, and the chance of a better hand's
    // raise.
    ByStrength wins;
    wins.fill(1);
    ByStrength added{};
    ByStrength raisedByBetter{};
    for (int rival = 0; rival < table.seatCount(); ++rival) {
        if (m_fits[rival].empty())
            continue;
        const Answer answer = answerOf(rival, m_view.own().bet + cost, bets);
        double weakerStays = 0;
        double betterRaises = std::accumulate(answer.raises.begin(), answer.raises.end(), 0.0);
        for (int strength = 0; strength < handStrength::steps; ++strength) {
            const double beaten = weakerStays + answer.stays[strength] / 2;
            betterRaises -= answer.raises[strength];
            wins[strength] *= answer.folds + beaten;
            added[strength] += beaten > 0 ? answer.adds * beaten / (answer.folds + beaten) : 0;
            raisedByBetter[strength] += betterRaises;
            weakerStays += answer.stays[strength];
        }
    }

    const int pot = raises ? table.pot() + cost : table.potAfterCall();
    double gain = -cost;
    for (int strength = 0; strength < handStrength::steps; ++strength) {
        // A hand with little chance folds to a raise, and loses no more.
        const double paysOff = std::min(1.0, raisedByBetter[strength]) * std::min(1.0, 2 * wins[strength]);
        gain += m_ownChances[strength] * (wins[strength] * (pot + added[strength]) - paysOff * furtherBet);
    }
    return gain;
}

} // namespace parlor
