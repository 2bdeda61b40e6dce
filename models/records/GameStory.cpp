#include "models/records/GameStory.h"

#include "models/records/Records.h"

#include <ranges>

namespace parlor {

std::optional<int> BestRule::valueIn(const Standing& standing) const {
    if (title(standing.variant).isEmpty())
        return std::nullopt;
    if (measure == Measure::LongestStreak)
        return standing.longestStreak >= 2 ? std::optional(standing.longestStreak) : std::nullopt;
    const std::optional<double> score =
        measure == Measure::LowestScore ? standing.lowestUnaided : standing.highestUnaided;
    return score ? std::optional(qRound(*score)) : std::nullopt;
}

bool BestRule::wasSet(const Standing& before, const Standing& after) const {
    const std::optional<int> old = valueIn(before);
    const std::optional<int> now = valueIn(after);
    return now && (old ? beats(*now, *old) : measure == Measure::LongestStreak);
}

Standing stories::total(Records& records, const PlayerName& player, RecordKind kind) {
    Standing sum{player, {}};
    for (const Standing& standing : records.standings(kind)) {
        if (!standing.player.isSameAs(player))
            continue;
        sum.games += standing.games;
        sum.wins += standing.wins;
        sum.losses += standing.losses;
        sum.ties += standing.ties;
        sum.totalScore += standing.totalScore;
        sum.longestStreak = std::max(sum.longestStreak, standing.longestStreak);
    }
    return sum;
}

QList<double> stories::latest(Records& records, const PlayerName& player, RecordKind kind,
                              const std::function<double(const GameRecord&, const PlayerResult&)>& valueOf) {
    QList<double> values;
    for (const GameRecord& game : records.gamesOf(player, kind, GameStory::trendLength)) {
        for (const PlayerResult& result : game.results) {
            if (result.player.isSameAs(player))
                values.prepend(valueOf(game, result));
        }
    }
    return values;
}

QList<double> stories::leadingTo(double end, const QList<double>& steps) {
    QList<double> sums{end};
    for (const double step : std::views::reverse(steps))
        sums.prepend(sums.constFirst() - step);
    return sums;
}

QList<double> stories::lead(Records& records, const PlayerName& player, RecordKind kind) {
    const Standing sum = total(records, player, kind);
    const auto step = [](const GameRecord& /*game*/, const PlayerResult& result) {
        return (result.outcome == Outcome::Win ? 1 : 0) - (result.outcome == Outcome::Loss ? 1 : 0);
    };
    return leadingTo(sum.wins - sum.losses, latest(records, player, kind, step));
}

QList<PersonalBest> stories::bestsOf(Records& records, const PlayerName& player, const QList<GameStory>& games) {
    QList<PersonalBest> bests;
    for (const GameStory& game : games) {
        for (const BestRule& rule : game.bests) {
            for (const Standing& standing : records.standings(rule.kind)) {
                if (const std::optional<int> value = rule.valueIn(standing); value && standing.player.isSameAs(player))
                    bests.append({rule, standing.variant, *value});
            }
        }
    }
    return bests;
}

} // namespace parlor
