#include "views/questions/play/QuestionsRecords.h"

#include "models/questions/document/LiveRound.h"
#include "views/common/Dialogs.h"

namespace parlor {

RecordsTab QuestionsRecords::tab(Records& records) {
    RecordsPanel* standings =
        RecordsPanel::ofStandings(records, LiveRound::recordKind, tr("Score"),
                                  {{tr("Beat the computer"), &Standing::wins},
                                   {tr("Was guessed"), &Standing::losses},
                                   {tr("Streak"), &Standing::streak},
                                   {tr("Longest"), &Standing::longestStreak}},
                                  tr("Play a round of 20 Questions, and the score appears here."));

    auto* replies = new RecordsModel<RememberedReply>([&records] { return records.rememberedReplies(); },
                                                      {{tr("Object"), &RememberedReply::answer},
                                                       {tr("Question"), &RememberedReply::question},
                                                       {tr("Yes"), &RememberedReply::yes, 1},
                                                       {tr("No"), &RememberedReply::no, 1}});
    auto* memory = new RecordsPanel("rememberedReplies", tr("Remembered replies"), replies,
                                    tr("The forgiving guesser remembers the replies that its tree did not know."));
    const auto forget = [&records] {
        if (const Status forgotten = records.forgetReplies(); !forgotten)
            emit records.trouble(forgotten.error());
    };
    memory->addCommand("forgetReplies", tr("Forget all…"), false, [memory, forget](int /*row*/) {
        askToChoose(memory, tr("Forget all remembered replies?"), tr("The question tree stays as it is."),
                    {{"confirm", tr("Forget"), QMessageBox::DestructiveRole, forget}});
    });
    return {{standings, memory}};
}

} // namespace parlor
