#include "views/poker/table/PastTournaments.h"

#include "views/poker/table/TableWords.h"
#include "views/records/RecordsPanel.h"

namespace parlor {

RecordsPanel* PastTournaments::panel(Records& records, const std::function<PlayerName()>& person) {
    const auto read = [&records, person] {
        constexpr int listed = 2000;
        return tournament::of(person(), records.gamesOf(person(), tournament::recordKind, listed));
    };
    const auto against = [](const PastTournament& past) {
        const QString rivals = TableWords::rivals(static_cast<int>(past.result.order.size()) - 1, past.result.level);
        return past.result.coached ? tr("%1, with Coach").arg(rivals) : rivals;
    };
    auto* model = new RecordsModel<PastTournament>(
        read, {{tr("Finished"), &PastTournament::finished},
               {tr("Against"), against},
               {tr("Result"), [](const PastTournament& past) { return TableWords::place(past.result.place()); }},
               {tr("Winner"), [](const PastTournament& past) { return TableWords::nameIn(past.result.order.first()); }},
               {tr("Hands"), [](const PastTournament& past) { return past.result.hands; }}});
    return new RecordsPanel("pastTournaments", tr("Tournaments"), model,
                            tr("At five-card draw, choose New table and then Tournament. Your places appear here."));
}

} // namespace parlor
