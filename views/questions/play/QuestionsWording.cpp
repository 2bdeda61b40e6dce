#include "views/questions/play/QuestionsWording.h"

#include "models/questions/files/TreeFormat.h"
#include "models/questions/tree/TextKeys.h"

#include <QLocale>

namespace parlor {

namespace {

using WordedStage = QuestionsGame::Stage;

constexpr qsizetype longestPrompt = 240;
constexpr std::size_t mostDisagreementsShown = 4;

QString shortText(const QuestionsGame& game, NodeId id) {
    return TreeFormat::excerpt(game.tree()[id].text);
}

} // namespace

QString QuestionsWording::replyName(Reply reply) {
    return QStringList{tr("Yes"), tr("Probably"), tr("Don't know"), tr("Probably not"), tr("No")}.at(
        static_cast<int>(reply));
}

QString QuestionsWording::replyKey(Reply reply) {
    return QStringList{tr("Y", "the key for yes"), tr("P", "the key for probably"), tr("D", "the key for don't know"),
                       tr("U", "the key for probably not (unlikely)"), tr("N", "the key for no")}
        .at(static_cast<int>(reply));
}

QString QuestionsWording::prompt(const QuestionNode& node) {
    const QString text = node.text.size() > longestPrompt ? node.text.left(longestPrompt) + u'…' : node.text;
    return node.isQuestion() ? text : tr("Would your object happen to be %1?").arg(text);
}

QString QuestionsWording::caption(const QuestionsGame& game) {
    if (game.stage() == WordedStage::Placing)
        return tr("To put “%1” in the right place, I need to know:").arg(TreeFormat::excerpt(game.object()));
    if (game.stage() != WordedStage::Asking && game.stage() != WordedStage::Guessing)
        return game.personHasWon() ? tr("You win") : tr("I win");
    const QString turn = QLocale().toString(static_cast<int>(game.turns().size()) + 1);
    if (!game.rules().isForgiving)
        return game.stage() == WordedStage::Asking ? tr("Question %1").arg(turn) : tr("My guess");
    const QString form = game.personHasWon() ? tr("Question %1 of %2 · you have won already") : tr("Question %1 of %2");
    return form.arg(turn, QLocale().toString(game.rules().turnLimit));
}

QString QuestionsWording::headline(const QuestionsGame& game) {
    switch (game.stage()) {
    case WordedStage::Idle: return {};
    case WordedStage::Asking:
    case WordedStage::Placing:
    case WordedStage::Guessing: return prompt(game.tree()[game.prompt()]);
    case WordedStage::Guessed: return tr("Great, I got it right!");
    case WordedStage::Stumped: return tr("You got me! What is the name of your object?");
    case WordedStage::Known: return tr("I know “%1” already.").arg(shortText(game, game.review().answer));
    case WordedStage::Teaching: return questionRequest(game);
    case WordedStage::Learned: return tr("Thank you! Now I know “%1”.").arg(TreeFormat::excerpt(game.object()));
    }
    return {};
}

QString QuestionsWording::detail(const QuestionsGame& game) {
    const bool hasAgreed = game.review().disagreements.empty();
    switch (game.stage()) {
    case WordedStage::Guessed: {
        const QString found = tr("I found “%1” in %Ln turn(s).", nullptr, static_cast<int>(game.turns().size()))
                                  .arg(TreeFormat::excerpt(game.object()));
        return hasAgreed ? found : found + u'\n' + disagreements(game);
    }
    case WordedStage::Known:
        return hasAgreed ? tr("We agreed on everything; I ran out of turns.") : disagreements(game);
    case WordedStage::Teaching: return sideRequest(game);
    default: return {};
    }
}

QString QuestionsWording::sureness(const QuestionsGame& game, const Hunch& hunch) {
    if (hunch.likelyAnswers == 0)
        return {};
    if (!game.rules().isForgiving)
        return tr("%Ln answer(s) left", nullptr, hunch.likelyAnswers);
    for (const Suspect& suspect : hunch.favourites) {
        if (game.stage() == WordedStage::Guessing &&
            textKey(game.tree()[suspect.answer].text) == textKey(game.tree()[game.prompt()].text))
            return tr("I am %1 sure").arg(percent(suspect.chance));
    }
    return tr("%Ln likely answer(s) left", nullptr, hunch.likelyAnswers);
}

QString QuestionsWording::percent(double share) {
    // It is never certain, nor is an answer that it names impossible.
    return tr("%1%").arg(QLocale().toString(std::clamp(100 * share, 0.1, 99.0), 'f', share < 0.01 ? 1 : 0));
}

QString QuestionsWording::questionRequest(const QuestionsGame& game) {
    return tr("Which yes/no question tells “%1” from “%2”?")
        .arg(TreeFormat::excerpt(game.object()), shortText(game, game.rival()));
}

QString QuestionsWording::sideRequest(const QuestionsGame& game) {
    return tr("And what is the answer for “%1”?").arg(TreeFormat::excerpt(game.object()));
}

QString QuestionsWording::disagreements(const QuestionsGame& game) {
    const std::vector<RoundTurn>& turns = game.review().disagreements;
    QStringList lines{tr("Here we disagreed:")};
    for (const RoundTurn& turn : std::span(turns).first(std::min(turns.size(), mostDisagreementsShown))) {
        const QString text = shortText(game, turn.node);
        const QString known = replyName(leaningOf(turn.reply) > 0 ? Reply::No : Reply::Yes);
        lines.append(game.tree()[turn.node].isQuestion()
                         ? tr("“%1” You said: %2. I have: %3.").arg(text, replyName(turn.reply), known)
                         : tr("I guessed “%1”, and you said no.").arg(text));
    }
    if (turns.size() > mostDisagreementsShown)
        lines.append(tr("And %Ln more.", nullptr, static_cast<int>(turns.size() - mostDisagreementsShown)));
    return lines.join(u'\n');
}

} // namespace parlor
