#include "views/guess/GuessRecords.h"

#include "models/guess/GuessGame.h"
#include "models/guess/Halving.h"
#include "models/guess/NumberInput.h"

#include <cmath>

namespace parlor {

namespace {

NumberRange rangeOf(const QString& variant) {
    const Result<NumberRange> range = getRange(variant);
    return range ? *range : NumberRange();
}

QString rangeInWords(const QString& variant) {
    const NumberRange range = rangeOf(variant);
    return GuessRecords::tr("%1 to %2").arg(QLocale().toString(range.low), QLocale().toString(range.high));
}

StoryCard guessCard(Records& records, const PlayerName& player) {
    const Standing sum = stories::total(records, player, GuessGame::recordKind);
    if (sum.games == 0)
        return {};
    double byHalving = 0;
    for (const Standing& standing : records.standings(GuessGame::recordKind))
        byHalving += standing.player.isSameAs(player) ? standing.games * halving::mean(rangeOf(standing.variant)) : 0;
    // Unlike the guesses themselves, this can be compared from one range to another.
    const auto saved = [](const GameRecord& round, const PlayerResult& result) {
        return std::round(10 * (halving::mean(rangeOf(round.variant)) - result.score)) / 10;
    };
    const QLocale numbers;
    return {{{numbers.toString(sum.games), GuessRecords::tr("Found", "how many numbers")},
             {numbers.toString(sum.meanScore(), 'f', 1), GuessRecords::tr("Average")},
             {numbers.toString(byHalving / sum.games, 'f', 1), GuessRecords::tr("Best play")}},
            GuessRecords::tr("Guesses ahead of best play"),
            stories::latest(records, player, GuessGame::recordKind, saved),
            0};
}

} // namespace

GameStory GuessRecords::story() {
    const auto title = [](const QString& variant) { return tr("Guess the number, %1").arg(rangeInWords(variant)); };
    const auto words = [](int guesses) { return tr("%Ln guess(es)", nullptr, guesses); };
    return {.page = "guess",
            .title = tr("Guess the number"),
            .invitation = tr("How few guesses do you need?"),
            .card = guessCard,
            .bests = {{GuessGame::recordKind, BestRule::Measure::LowestScore, title, words}}};
}

RecordsTab GuessRecords::tab(Records& records) {
    const auto range = [](const Standing& standing) { return rangeInWords(standing.variant); };
    return {{RecordsPanel::ofStandings(
        records, GuessGame::recordKind, tr("Guesses taken"),
        {{tr("Range"), range},
         {tr("Rounds"), &Standing::games},
         {tr("Fewest"), &Standing::lowestScore},
         {tr("Average"), &Standing::meanScore, 1},
         {tr("Best possible average"),
          [](const Standing& standing) { return halving::mean(rangeOf(standing.variant)); }, 1}},
        tr("Guess the computer's number, and your best count appears here."))}};
}

} // namespace parlor
