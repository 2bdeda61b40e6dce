#include "models/poker/table/opponents/EquitySimulation.h"

#include "models/poker/table/opponents/PlayingStyle.h"
#include "models/poker/table/opponents/StartingHand.h"
#include "models/poker/table/opponents/UnseenCards.h"
#include "models/poker/table/opponents/shark/RivalNotes.h"

#include <algorithm>
#include <cmath>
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

EquitySimulation::EquitySimulation(const SeatView& view, Random& random, const KnownRivals& rivals, int effort)
    : m_view(view), m_rivals(rivals) {
    const bool afterDraw = view.table.phase == TableState::LastBetting;
    const StartingHand own(view.cards);
    UnseenCards pack(CardSet(view.cards) | CardSet(view.dealt));
    SeatList knownDrawers;
    for (int rival = 0; rival < view.table.seatCount(); ++rival) {
        const TableSeat& seat = view.table.seats[rival];
        if (rival != view.seat && !seat.folded && seat.drawn >= 0 && notesOn(rival))
            knownDrawers.append(rival);
    }
    m_samples.resize(static_cast<std::size_t>(effort) * (afterDraw ? samplesAfterDraw : samplesBeforeDraw));
    for (Sample& sample : m_samples) {
        pack.gather();
        const StartingHand hand(pack.dealFive(random));
        const FiveCards next = pack.dealFive(random);
        const auto strengthAfter = [&](int count) {
            return static_cast<std::uint8_t>(handStrength::of(hand.valueAfter(count, next)));
        };
        sample = {hand.promise(), hand.bucket(), hand.usualDraw()};
        sample.strength.fill(strengthAfter(sample.usualDraw));
        for (const int rival : std::as_const(knownDrawers))
            sample.strength[rival] = strengthAfter(view.table.seats[rival].drawn);
        if (!afterDraw)
            m_ownChances[handStrength::of(own.valueAfter(own.usualDraw(), next))] += 1.0 / (effort * samplesBeforeDraw);
    }
    if (afterDraw)
        m_ownChances[handStrength::of(view.value())] = 1;
    for (int rival = 0; rival < view.table.seatCount(); ++rival) {
        if (rival != view.seat && !view.table.seats[rival].folded)
            m_fits[rival] = fitsOf(rival);
    }
}

double EquitySimulation::chanceToWinAfter(CardSet discards, Random& random) const {
    UnseenCards pack(CardSet(m_view.cards) | CardSet(m_view.dealt));
    ByStrength ownChances{};
    for (std::size_t deal = 0; deal < m_samples.size(); ++deal) {
        pack.gather();
        const FiveCards next = pack.dealFive(random);
        CardSet cards;
        for (std::size_t place = 0; place < next.size(); ++place)
            cards.add(discards.contains(m_view.cards[place]) ? next[place] : m_view.cards[place]);
        ownChances[handStrength::of(HandValue::of(cards))] += 1 / static_cast<double>(m_samples.size());
    }
    return chanceToWinWith(ownChances);
}

double EquitySimulation::chanceToWinWith(const ByStrength& ownChances) const {
    ByStrength wins = ownChances;
    for (int rival = 0; rival < m_view.table.seatCount(); ++rival) {
        const std::vector<double>& fits = m_fits[rival];
        if (fits.empty())
            continue;
        ByStrength holds{};
        for (std::size_t place = 0; place < m_samples.size(); ++place)
            holds[m_samples[place].strength[rival]] += fits[place];
        double weaker = 0;
        for (int strength = 0; strength < handStrength::steps; ++strength) {
            wins[strength] *= weaker + holds[strength] / 2;
            weaker += holds[strength];
        }
    }
    return std::accumulate(wins.begin(), wins.end(), 0.0);
}

std::vector<double> EquitySimulation::fitsOf(int rival) const {
    const RivalNotes* notes = notesOn(rival);
    std::array<ByStrength, 2> byRound{};
    for (ByStrength& fits : byRound)
        fits.fill(1);
    for (const SeenBet& bet : betsSeen(m_view.table, rival)) {
        const Spot& spot = bet.spot;
        const PlayingStyle::Limits limits = PlayingStyle::solid().limits(spot.afterDraw, spot.playersIn, spot.bets);
        for (int strength = 0; strength < handStrength::steps; ++strength) {
            const double usual = chanceOfMove(bet.kind, strength, limits);
            byRound[spot.afterDraw ? 1 : 0][strength] *=
                notes ? std::lerp(usual, notes->chanceOf(bet, strength), notes->familiarity()) : usual;
        }
    }

    const int drawn = m_view.table.seats[rival].drawn;
    std::vector<double> fits;
    fits.reserve(m_samples.size());
    for (const Sample& sample : m_samples) {
        double ofDraw = chanceOfDraw(drawn, sample.usualDraw);
        if (notes && drawn >= 0)
            ofDraw =
                std::lerp(ofDraw, notes->chanceToDraw(drawn, BucketOdds::all()[sample.bucket]), notes->familiarity());
        fits.push_back(byRound[0][sample.promise] * byRound[1][sample.strength[rival]] * ofDraw);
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
    const bool mayFold =
        answer.adds > 0 && (afterDraw || !PlayingStyle::isPricedIn(seat.bet, answer.adds, pot, table.smallBet));
    const bool mayRaise = bets < TableState::maxBets && seat.stack > answer.adds && (answer.adds > 0 || !seat.acted);
    ByStrength staysWith{};
    ByStrength raisesWith{};
    const RivalNotes* notes = notesOn(rival);
    const Spot spot{afterDraw, table.playersIn(), bets, seat.bet >= table.smallBet};
    for (int known = 0; known < handStrength::steps; ++known) {
        double stays = mayFold ? chanceToPass(known, limits.stay) : 1;
        double raises = mayRaise ? stays * chanceToPass(known, limits.raise) : 0;
        if (notes && answer.adds > 0)
            stays = std::lerp(stays, 1 - notes->chanceOf({spot, TableEvent::Fold}, known), notes->familiarity());
        if (notes && mayRaise)
            raises = std::lerp(raises, notes->chanceOf({spot, TableEvent::Raise}, known), notes->familiarity());
        staysWith[known] = stays;
        raisesWith[known] = raises;
    }
    for (std::size_t place = 0; place < m_samples.size(); ++place) {
        const Sample& sample = m_samples[place];
        const double fit = m_fits[rival][place];
        const int known = afterDraw ? sample.strength[rival] : sample.promise;
        answer.folds += fit * (1 - staysWith[known]);
        answer.stays[sample.strength[rival]] += fit * staysWith[known];
        answer.raises[sample.strength[rival]] += fit * raisesWith[known];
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
