#include "views/questions/play/presenters/GuessingPresenter.h"

#include "models/questions/files/TreeFormat.h"
#include "models/questions/tree/TextKeys.h"
#include "views/questions/play/QuestionsWording.h"

#include <QLocale>

namespace parlor {

namespace {

constexpr int mostTurnsListed = 100;
constexpr std::size_t mostDisagreementsShown = 4;

} // namespace

RoundScene GuessingPresenter::sceneOf(const GuessingRound& round, const Hunch& hunch, bool isOver) const {
    RoundScene scene;
    scene.heading = round.object().isEmpty() && round.stage() != Stage::Stumped ? tr("Think of an object")
                                                                                : tr("You win: teach me");
    scene.hints = replyHints(round);
    scene.caption = captionOf(round);
    scene.sureness = sureness(round, hunch);
    scene.turn = round.turnsPlayed() + (round.accepts(Reply::Yes) ? 1 : 0);
    scene.turnLimit = round.rules().turnLimit;
    if (round.accepts(Reply::DontKnow))
        scene.replies = RoundScene::Replies::Five;
    else if (round.accepts(Reply::Yes))
        scene.replies = round.rules().isForgiving ? RoundScene::Replies::FirmOfFive : RoundScene::Replies::YesOrNo;
    if (isOver && round.hasEnded()) {
        scene.heading = round.personHasWon() ? tr("You win") : tr("The computer wins");
        scene.hints = tr("Enter plays again");
        scene.commands = {RoundCommand::PlayAgain};
    }
    tellStage(round, scene);

    const auto count = static_cast<int>(round.turns().size());
    for (int place = std::max(0, count - mostTurnsListed); place < count; ++place) {
        const auto [topic, reply] = round.turns()[place];
        scene.turns.append({QuestionsWording::numbered(place, promptOf(topic)), reply,
                            QuestionsWording::replyName(reply),
                            std::ranges::count(round.review().disagreements, topic, &RoundTurn::node) > 0});
    }
    for (const Suspect& suspect : hunch.favourites)
        scene.suspects.append({textOf(suspect.answer), suspect.chance});
    return scene;
}

QString GuessingPresenter::captionOf(const GuessingRound& round) {
    if (round.stage() != Stage::Asking && round.stage() != Stage::Guessing)
        return round.personHasWon() ? tr("You win") : tr("I win");
    const QString turn = QLocale().toString(static_cast<int>(round.turns().size()) + 1);
    if (!round.rules().isForgiving)
        return round.stage() == Stage::Asking ? tr("Question %1").arg(turn) : tr("My guess");
    const QString form =
        round.personHasWon() ? tr("Question %1 of %2 · you have won already") : tr("Question %1 of %2");
    return form.arg(turn, QLocale().toString(round.rules().turnLimit));
}

QString GuessingPresenter::replyHints(const GuessingRound& round) {
    const auto key = QuestionsWording::replyKey;
    if (round.stage() == Stage::Stumped)
        return tr("Type, then press Enter");
    if (!round.rules().isForgiving)
        return tr("%1 yes · %2 no · Backspace goes back").arg(key(Reply::Yes), key(Reply::No));
    return tr("%1 yes · %2 probably · %3 don't know · %4 probably not · %5 no")
        .arg(key(Reply::Yes), key(Reply::Probably), key(Reply::DontKnow), key(Reply::ProbablyNot), key(Reply::No));
}

void GuessingPresenter::tellStage(const GuessingRound& round, RoundScene& scene) const {
    const bool hasAgreed = round.review().disagreements.empty();
    switch (round.stage()) {
    case Stage::Idle:
    case Stage::Teaching: break;
    case Stage::Asking:
    case Stage::Placing:
    case Stage::Guessing: scene.headline = promptOf(round.prompt()); break;
    case Stage::Guessed:
        scene.headline = tr("Great, I got it right!");
        scene.detail = tr("I found “%1” in %Ln turn(s).", nullptr, static_cast<int>(round.turns().size()))
                           .arg(textOf(round.prompt()));
        if (!hasAgreed)
            scene.detail += u'\n' + disagreements(round);
        break;
    case Stage::Stumped:
        scene.headline = tr("You got me! What is the name of your object?");
        scene.field = tr("Your object");
        scene.commands = {RoundCommand::Tell};
        if (round.canGoOn())
            scene.commands.append(RoundCommand::GoOn);
        break;
    case Stage::Known:
        scene.headline = tr("I know “%1” already.").arg(textOf(round.review().answer));
        scene.detail = hasAgreed ? tr("We agreed on everything; I ran out of turns.") : disagreements(round);
        break;
    case Stage::Learned:
        scene.headline = tr("Thank you! Now I know “%1”.").arg(TreeFormat::excerpt(round.object()));
        break;
    }
}

QString GuessingPresenter::sureness(const GuessingRound& round, const Hunch& hunch) const {
    if (hunch.likelyAnswers == 0)
        return {};
    if (!round.rules().isForgiving)
        return tr("%Ln answer(s) left", nullptr, hunch.likelyAnswers);
    for (const Suspect& suspect : hunch.favourites) {
        if (round.stage() == Stage::Guessing && textKey(textOf(suspect.answer)) == textKey(textOf(round.prompt())))
            return tr("I am %1 sure").arg(QuestionsWording::percent(suspect.chance));
    }
    return tr("%Ln likely answer(s) left", nullptr, hunch.likelyAnswers);
}

QString GuessingPresenter::disagreements(const GuessingRound& round) const {
    const std::vector<RoundTurn>& turns = round.review().disagreements;
    QStringList lines{tr("Here we disagreed:")};
    for (const RoundTurn& turn : std::span(turns).first(std::min(turns.size(), mostDisagreementsShown))) {
        const QString known = knownReplyTo(turn);
        lines.append(known.isEmpty() ? tr("I guessed “%1”, and you said no.").arg(textOf(turn.node))
                                     : tr("“%1” You said: %2. I have: %3.")
                                           .arg(textOf(turn.node), QuestionsWording::replyName(turn.reply), known));
    }
    if (turns.size() > mostDisagreementsShown)
        lines.append(tr("And %Ln more.", nullptr, static_cast<int>(turns.size() - mostDisagreementsShown)));
    return lines.join(u'\n');
}

} // namespace parlor
