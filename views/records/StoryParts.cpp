#include "views/records/StoryParts.h"

#include <QLocale>

namespace parlor {

StoryCard StoryParts::winsCard(Records& records, const PlayerName& player, RecordKind kind) {
    const Standing sum = stories::total(records, player, kind);
    if (sum.games == 0)
        return {};
    const QLocale numbers;
    return {{{numbers.toString(sum.wins), tr("Won")},
             {numbers.toString(sum.losses), tr("Lost")},
             {numbers.toString(sum.longestStreak), tr("Best streak")}},
            tr("Up for a win, down for a loss"),
            stories::lead(records, player, kind),
            0};
}

BestRule StoryParts::winsInARow(RecordKind kind, const std::function<QString(const QString&)>& title) {
    return {kind, BestRule::Measure::LongestStreak, title,
            [](int wins) { return tr("%Ln win(s) in a row", nullptr, wins); }};
}

} // namespace parlor
