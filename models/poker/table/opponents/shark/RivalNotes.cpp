#include "models/poker/table/opponents/shark/RivalNotes.h"

#include "models/poker/table/opponents/PlayingStyle.h"

#include <numeric>

namespace parlor {

namespace {

constexpr int betCounts = TableState::maxBets + 1;
/// Before and after the draw, against one and against more; and before it against more, once they have paid.
constexpr int spotKinds = 5;
/// The notes are trusted from these odds on. The odds are bounded, so that they can turn.
constexpr double convincingOdds = 20;
constexpr double longestOdds = 1e9;

int placeOfSpot(const Spot& spot) {
    const bool isCrowded = spot.playersIn > 2;
    const int kind = isCrowded && !spot.afterDraw && spot.hasPaid ? 4 : (isCrowded ? 2 : 0) + (spot.afterDraw ? 1 : 0);
    return kind * betCounts + spot.bets;
}

/// Hands are drawn to alike if their usual draw is the same, and both or neither hold a pair.
int placeOfDraw(const BucketOdds& hand) {
    return 2 * hand.usualDraw + (hand.largestDraw < PokerHand::fullSize ? 1 : 0);
}

/// How well each hand that a rival might have held fits what was seen, before the draw and after it.
struct HandFits {
    ByBucket before{};
    ByStrength after{};
    int drawn = -1;

    /// By the deal and the showdown alone.
    HandFits(const TableState& table, int seat) : drawn(table.seats[seat].drawn) {
        std::ranges::transform(BucketOdds::all(), before.begin(), &BucketOdds::share);
        after.fill(table.seats[seat].shown ? 0 : 1);
        int best = 0;
        for (const TableEvent& event : table.events) {
            if (event.kind == TableEvent::Show) {
                const int strength = handStrength::of(table.seats[event.seat].value());
                best = std::max(best, strength);
                if (event.seat == seat)
                    after[strength] = 1;
            } else if (event.kind == TableEvent::Muck && event.seat == seat) {
                std::fill(after.begin() + best, after.end(), 0);
                after[best] = 0.5;
            }
        }
    }

    /// Each starting hand's weight by all that was seen. Their sum is the chance of seeing it.
    ByBucket startingHands() const {
        ByBucket weights = before;
        if (drawn >= 0)
            std::ranges::transform(before, BucketOdds::backwards(after, drawn), weights.begin(), std::multiplies());
        return weights;
    }

    ByStrength finalHands() const {
        ByStrength weights{};
        if (drawn >= 0)
            std::ranges::transform(after, BucketOdds::forwards(before, drawn), weights.begin(), std::multiplies());
        return weights;
    }
};

/// The chance that Expert would have been seen to play as that seat did.
double chanceForExpert(const TableState& table, int seat, const HeadsUpStrategy& expert) {
    // One move that Expert never makes must not settle the matter.
    constexpr double slip = 0.004;
    const HeadsUpTree& tree = HeadsUpTree::standard();
    HandFits fits(table, seat);
    const HeadsUpTree::Node* node = &tree.root();
    for (const TableEvent& event : table.events) {
        const int action = HeadsUpTree::actionOf(event);
        if (action < 0)
            continue;
        const std::span<double> weights =
            node->phase == TableState::LastBetting ? std::span<double>(fits.after) : std::span<double>(fits.before);
        for (int bucket = 0; event.seat == seat && bucket < node->bucketCount(); ++bucket)
            weights[bucket] *= slip + (1 - slip * node->actions) * expert.chance(*node, bucket, action);
        node = &tree.after(*node, action);
    }
    const ByBucket weights = fits.startingHands();
    return std::accumulate(weights.begin(), weights.end(), 0.0);
}

} // namespace

RivalNotes::RivalNotes() {
    for (int kind = 0; kind < spotKinds; ++kind) {
        for (int bets = 0; bets < betCounts; ++bets) {
            const PlayingStyle::Limits usual = PlayingStyle::solid().limits(kind % 2 == 1, kind < 2 ? 2 : 3, bets);
            m_habits.push_back({Habit(usual.raise), Habit(kind == 4 ? 0 : usual.stay)});
        }
    }
    // As if a few hands of each kind had been seen, nearly all with the usual draw.
    for (std::size_t place = 0; place < m_draws.size(); ++place) {
        m_draws[place].fill(0.05);
        m_draws[place][place / 2] = 4;
    }
}

void RivalNotes::learn(const TableState& table, int seat, const HeadsUpStrategy& expert) {
    m_tallies.add(table, seat);
    const auto bets = betsSeen(table, seat);
    // A short stack changes what a player can do, and would.
    if (bets.isEmpty() || table.hasAllIn())
        return;

    const std::vector<BucketOdds>& buckets = BucketOdds::all();
    HandFits fits(table, seat);
    for (const SeenBet& bet : bets) {
        for (int strength = 0; bet.spot.afterDraw && strength < handStrength::steps; ++strength)
            fits.after[strength] *= chanceOf(bet, strength);
        for (std::size_t bucket = 0; !bet.spot.afterDraw && bucket < buckets.size(); ++bucket)
            fits.before[bucket] *= chanceOf(bet, buckets[bucket].promise);
    }
    for (std::size_t bucket = 0; fits.drawn >= 0 && bucket < buckets.size(); ++bucket)
        fits.before[bucket] *= chanceToDraw(fits.drawn, buckets[bucket]);

    const ByBucket started = fits.startingHands();
    const double chance = std::accumulate(started.begin(), started.end(), 0.0);
    // The sample behind BucketOdds lacks the very rarest draws.
    if (chance == 0)
        return;
    if (table.seatCount() == 2) {
        const double odds = m_oddsAgainstExpert * chance / chanceForExpert(table, seat, expert);
        m_oddsAgainstExpert = std::clamp(odds, 1 / longestOdds, longestOdds);
    }
    ByStrength promised{};
    for (std::size_t bucket = 0; bucket < buckets.size(); ++bucket) {
        promised[buckets[bucket].promise] += started[bucket];
        if (fits.drawn >= 0)
            m_draws[placeOfDraw(buckets[bucket])][fits.drawn] += started[bucket] / chance;
    }
    const ByStrength ended = fits.finalHands();
    for (const SeenBet& bet : bets)
        learnBet(bet, bet.spot.afterDraw ? ended : promised);
}

void RivalNotes::learnBet(const SeenBet& bet, ByStrength held) {
    Habits& habits = m_habits[placeOfSpot(bet.spot)];
    const auto teach = [&held](Habit& habit, bool did) {
        // What the habit itself foretold is taken out of the weights, or it would confirm itself.
        ByStrength byAllElse = held;
        for (int strength = 0; strength < handStrength::steps; ++strength)
            byAllElse[strength] /= did ? habit.chance(strength) : 1 - habit.chance(strength);
        habit.learn(did, byAllElse);
    };
    if (bet.spot.bets < TableState::maxBets)
        teach(habits.raises, bet.raises());
    if (bet.kind == TableEvent::Call || bet.kind == TableEvent::Fold)
        teach(habits.stays, bet.kind == TableEvent::Call);
}

double RivalNotes::chanceOf(const SeenBet& bet, int strength) const {
    const Habits& habits = m_habits[placeOfSpot(bet.spot)];
    const double raises = bet.spot.bets < TableState::maxBets ? habits.raises.chance(strength) : 0;
    if (bet.raises())
        return raises;
    if (bet.kind == TableEvent::Check)
        return 1 - raises;
    const double stays = habits.stays.chance(strength);
    return (1 - raises) * (bet.kind == TableEvent::Call ? stays : 1 - stays);
}

double RivalNotes::chanceToDraw(int count, const BucketOdds& hand) const {
    const DrawCounts& counts = m_draws[placeOfDraw(hand)];
    return counts[count] / std::accumulate(counts.begin(), counts.end(), 0.0);
}

double RivalNotes::familiarity() const {
    constexpr double handsToHalfway = 20;
    return m_tallies.hands / (m_tallies.hands + handsToHalfway);
}

double RivalNotes::trust() const {
    return std::max(0.0, 1 - convincingOdds / m_oddsAgainstExpert);
}

} // namespace parlor
