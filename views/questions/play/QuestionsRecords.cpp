#include "views/questions/play/QuestionsRecords.h"

#include "models/questions/document/LiveRound.h"
#include "models/questions/world/play/QuestionsMode.h"
#include "views/common/Dialogs.h"
#include "views/questions/play/QuestionsWording.h"
#include "views/records/StoryParts.h"

namespace parlor {

namespace {

void tellIfFailed(Records& records, const Status& status) {
    if (!status)
        emit records.trouble(status.error());
}

/// A key that this edition of the World does not have stands for itself.
QString textOfKey(const World& world, const QString& key) {
    const NodeId topic = world.topicOf(key);
    return topic == noNode ? key : world.textOf(topic, QuestionsWording::language());
}

QList<RememberedReply> repliesInWords(WorldMemory& memory) {
    QList<RememberedReply> replies = memory.replies();
    const World world = replies.isEmpty() ? World() : memory.knowledge();
    for (RememberedReply& reply : replies)
        reply = {textOfKey(world, reply.answer), textOfKey(world, reply.question + u'?'), reply.yes, reply.no};
    return replies;
}

} // namespace

GameStory QuestionsRecords::story() {
    static constexpr RecordKind kind = LiveRound::recordKind;
    const auto title = [](const QString& variant) { return tr("20 Questions, %1").arg(nameOfMode(variant)); };
    const BestRule quickest{kind, BestRule::Measure::LowestScore,
                            [title](const QString& variant) {
                                return variant == recordVariantOf(QuestionsMode::YouGuess) ? title(variant) : QString();
                            },
                            [](int questions) { return tr("%Ln question(s)", nullptr, questions); }};
    return {
        .page = "questions",
        .title = tr("20 Questions"),
        .invitation = tr("Think of something that the computer cannot guess."),
        .card = [](Records& records, const PlayerName& player) { return StoryParts::winsCard(records, player, kind); },
        .bests = {StoryParts::winsInARow(kind, title), quickest}};
}

QString QuestionsRecords::nameOfMode(const QString& variant) {
    if (variant == recordVariantOf(QuestionsMode::Tree))
        return tr("My tree");
    return variant == recordVariantOf(QuestionsMode::World) ? tr("World") : tr("You guess");
}

RecordsTab QuestionsRecords::tab(Records& records, WorldMemory& memory) {
    return {{scorePanel(records), lessonsPanel(records, memory), repliesPanel(records, memory)}};
}

RecordsPanel* QuestionsRecords::scorePanel(Records& records) {
    const auto modeName = [](const Standing& standing) { return nameOfMode(standing.variant); };
    return RecordsPanel::ofStandings(records, LiveRound::recordKind, tr("Score"),
                                     {{tr("Game"), modeName},
                                      {tr("Won"), &Standing::wins},
                                      {tr("Lost"), &Standing::losses},
                                      {tr("Streak"), &Standing::streak},
                                      {tr("Longest"), &Standing::longestStreak}},
                                     tr("Play a round of 20 Questions, and the score appears here."));
}

RecordsPanel* QuestionsRecords::lessonsPanel(Records& records, WorldMemory& memory) {
    auto* lessons = new RecordsModel<WorldLesson>(
        [&memory] { return memory.lessons(); },
        {{tr("Object"), &WorldLesson::name},
         {tr("Most like"), [](const WorldLesson& lesson) { return textOfKey(*shippedWorld(), lesson.neighbour); }},
         {tr("Taught on"), &WorldLesson::learned}});
    auto* panel = new RecordsPanel("worldLessons", tr("Taught to the World"), lessons,
                                   tr("Think of something that the World does not know, and it learns it."));
    panel->addCommand("forgetLesson", tr("Forget…"), false, [&records, &memory, panel, lessons](int row) {
        const auto forget = [&records, &memory, lesson = lessons->rowAt(row)] {
            tellIfFailed(records, memory.forget(lesson));
        };
        askToChoose(panel, tr("Forget “%1”?").arg(lessons->rowAt(row).name), tr("You can teach it again at any time."),
                    {{"confirm", tr("Forget"), QMessageBox::DestructiveRole, forget}});
    });
    return panel;
}

RecordsPanel* QuestionsRecords::repliesPanel(Records& records, WorldMemory& memory) {
    auto* replies = new RecordsModel<RememberedReply>(
        [&records, &memory] { return repliesInWords(memory) + records.rememberedReplies(); },
        {{tr("Object"), &RememberedReply::answer},
         {tr("Question"), &RememberedReply::question},
         {tr("Yes"), &RememberedReply::yes, 1},
         {tr("No"), &RememberedReply::no, 1}});
    auto* panel = new RecordsPanel("rememberedReplies", tr("Remembered replies"), replies,
                                   tr("The computer remembers the replies that it did not expect."));
    const auto forget = [&records, &memory] {
        const Status forgotten = records.forgetReplies();
        tellIfFailed(records, forgotten ? memory.forgetReplies() : forgotten);
    };
    panel->addCommand("forgetReplies", tr("Forget all…"), false, [panel, forget](int /*row*/) {
        askToChoose(panel, tr("Forget all remembered replies?"),
                    tr("The question tree and the taught things stay as they are."),
                    {{"confirm", tr("Forget"), QMessageBox::DestructiveRole, forget}});
    });
    return panel;
}

} // namespace parlor
