#include "views/poker/advisor/PracticeRecords.h"

#include "models/poker/advisor/DrawAdvisor.h"

namespace parlor {

RecordsTab PracticeRecords::tab(Records& records) {
    return {{RecordsPanel::ofStandings(
        records, DrawAdvisor::recordKind, tr("What mistakes cost, in stakes"),
        {{tr("Pay table"), &Standing::variant},
         {tr("Hands"), &Standing::games},
         {tr("Best holds"), &Standing::wins},
         {tr("Streak"), &Standing::streak},
         {tr("Cost in all"), &Standing::totalScore, 3},
         {tr("Cost a hand"), &Standing::meanScore, 3}},
        tr("Practise on the Draw advisor page, and what your mistakes cost appears here."))}};
}

} // namespace parlor
