#include "views/guess/GuessRecords.h"

#include "models/guess/GuessGame.h"
#include "models/guess/Halving.h"
#include "models/guess/NumberInput.h"

namespace parlor {

namespace {

NumberRange rangeOf(const Standing& standing) {
    const Result<NumberRange> range = getRange(standing.variant);
    return range ? *range : NumberRange();
}

} // namespace

RecordsTab GuessRecords::tab(Records& records) {
    const auto range = [](const Standing& standing) {
        return tr("%1 to %2")
            .arg(QLocale().toString(rangeOf(standing).low), QLocale().toString(rangeOf(standing).high));
    };
    return {{RecordsPanel::ofStandings(
        records, GuessGame::recordKind, tr("Guesses taken"),
        {{tr("Range"), range},
         {tr("Rounds"), &Standing::games},
         {tr("Fewest"), &Standing::lowestScore},
         {tr("Average"), &Standing::meanScore, 1},
         {tr("Best possible average"), [](const Standing& standing) { return halving::mean(rangeOf(standing)); }, 1}},
        tr("Guess the computer's number, and your best count appears here."))}};
}

} // namespace parlor
