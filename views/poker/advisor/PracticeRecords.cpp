#include "views/poker/advisor/PracticeRecords.h"

#include "models/poker/advisor/DrawAdvisor.h"

namespace parlor {

namespace {

/// The records leave out the title of Jacks or Better.
QString payTableInWords(const QString& variant) {
    return variant.contains(u' ') ? variant : VideoPoker::jacksOrBetter().title + u' ' + variant;
}

} // namespace

GameStory PracticeRecords::story() {
    const auto title = [](const QString& variant) { return tr("Draw practice, %1").arg(payTableInWords(variant)); };
    const auto words = [](int holds) { return tr("%Ln best hold(s) in a row", nullptr, holds); };
    GameStory practice;
    practice.bests = {{DrawAdvisor::recordKind, BestRule::Measure::LongestStreak, title, words}};
    practice.involvesBetting = true;
    return practice;
}

RecordsTab PracticeRecords::tab(Records& records) {
    return {{RecordsPanel::ofStandings(
        records, DrawAdvisor::recordKind, tr("What mistakes cost, in stakes"),
        {{tr("Pay table"), [](const Standing& standing) { return payTableInWords(standing.variant); }},
         {tr("Hands"), &Standing::games},
         {tr("Best holds"), &Standing::wins},
         {tr("Streak"), &Standing::streak},
         {tr("Cost in all"), &Standing::totalScore, 3},
         {tr("Cost a hand"), &Standing::meanScore, 3}},
        tr("Practise on the Draw advisor page, and what your mistakes cost appears here."))}};
}

} // namespace parlor
