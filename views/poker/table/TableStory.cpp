#include "views/poker/table/TableStory.h"

#include "models/poker/table/PastHands.h"
#include "models/poker/table/Tournament.h"
#include "views/poker/table/TableWords.h"

#include <QLocale>

namespace parlor {

GameStory TableStory::story() {
    const auto chips = [](int won) { return tr("%Ln chip(s) in one hand", nullptr, won); };
    return {.page = "table",
            .title = tr("Five-card draw"),
            .invitation = tr("Play a hand, and see how your chips grow."),
            .card = card,
            .bests = {{pastHands::recordKind, BestRule::Measure::HighestScore, titleOf, chips}},
            .involvesBetting = true};
}

StoryCard TableStory::card(Records& records, const PlayerName& player) {
    const Standing hands = stories::total(records, player, pastHands::recordKind);
    const Standing tournaments = stories::total(records, player, tournament::recordKind);
    const QLocale numbers;
    const StoryCard::Figure cups{numbers.toString(tournaments.wins) + " / " + numbers.toString(tournaments.games),
                                 tr("Tournaments")};
    if (hands.games == 0 && tournaments.games > 0)
        return {{cups}, tr("Up for a win, down for a loss"), stories::lead(records, player, tournament::recordKind), 0};
    if (hands.games == 0)
        return {};
    const auto chips = [](const GameRecord& /*hand*/, const PlayerResult& result) { return result.score; };
    return {{{(hands.totalScore > 0 ? numbers.positiveSign() : QString()) + numbers.toString(hands.totalScore, 'f', 0),
              tr("Chips")},
             {numbers.toString(hands.games), tr("Hands")},
             tournaments.games > 0 ? cups : StoryCard::Figure{numbers.toString(hands.wins), tr("Won")}},
            tr("Chips won, hand by hand"),
            stories::leadingTo(hands.totalScore, stories::latest(records, player, pastHands::recordKind, chips)),
            0};
}

QString TableStory::titleOf(const QString& variant) {
    const qsizetype level = DrawOpponent::levelKeys().indexOf(variant.section(u' ', 0, 0));
    if (level < 0)
        return {};
    return tr("Five-card draw, %1, table of %2")
        .arg(TableWords::level(static_cast<DrawOpponent::Level>(level)), variant.section(u' ', 1));
}

} // namespace parlor
