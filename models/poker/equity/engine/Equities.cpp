#include "models/poker/equity/engine/Equities.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <cmath>

namespace parlor {

namespace {

/// Sums beyond 2^53 are rounded, and could end a hair outside.
double shareOf(double part, double whole) {
    return part > 0 ? std::min(part / whole, 1.0) : 0;
}

void addTimes(std::span<double> sums, std::span<const double> terms, double times) {
    for (std::size_t place = 0; place < sums.size(); ++place)
        sums[place] += times * terms[place];
}

} // namespace

double Equities::equity(int player) const {
    return shareOf(players[player].parts, PlayerTally::partsOfPot * showdowns);
}

double Equities::win(int player) const {
    return shareOf(players[player].wins, showdowns);
}

double Equities::tie(int player) const {
    return shareOf(players[player].ties, showdowns);
}

double Equities::margin(int player) const {
    if (method == Method::Exact)
        return 0;
    const double meanSquare = players[player].squaredParts / showdowns / std::pow(PlayerTally::partsOfPot, 2);
    const double variance = std::max(0.0, meanSquare - equity(player) * equity(player));
    // What never came in n trials may still have a chance of 3/n.
    return std::min(1.0, std::max(1.96 * std::sqrt(variance / showdowns), 3 / showdowns));
}

double Equities::chanceOf(int player, HandCategory category) const {
    return shareOf(players[player].categories[static_cast<std::size_t>(category)], showdowns);
}

std::optional<double> Equities::equityWith(int player, HandKind kind) const {
    const double held = players[player].showdownsByKind[kind.index()];
    if (held == 0)
        return std::nullopt;
    return shareOf(players[player].partsByKind[kind.index()], PlayerTally::partsOfPot * held);
}

void Equities::add(const Equities& other, double times) {
    method = other.method;
    showdowns += times * other.showdowns;
    players.resize(other.players.size());
    for (std::size_t player = 0; player < players.size(); ++player) {
        PlayerTally& sum = players[player];
        const PlayerTally& term = other.players[player];
        sum.wins += times * term.wins;
        sum.ties += times * term.ties;
        sum.parts += times * term.parts;
        sum.squaredParts += times * term.squaredParts;
        addTimes(sum.categories, term.categories, times);
        addTimes(sum.partsByKind, term.partsByKind, times);
        addTimes(sum.showdownsByKind, term.showdownsByKind, times);
    }
}

std::optional<Equities> EquityOrder::sumOfParts(int count, const JobControl& control,
                                                const std::function<Equities(int)>& part) const {
    std::vector<Equities> results(count);
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int place = next++; place < count && !control.stop; place = next++)
            results[place] = part(place);
    };
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    std::vector<QFuture<void>> others;
    for (int thread = 1; thread < std::min(threads, count); ++thread)
        others.push_back(QtConcurrent::run(&pool, work));
    work();
    for (QFuture<void>& other : others)
        other.waitForFinished();
    if (control.stop)
        return std::nullopt;

    Equities sum;
    for (const Equities& result : results)
        sum.add(result);
    return sum;
}

} // namespace parlor
