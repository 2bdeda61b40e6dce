#include "views/questions/play/presenters/YouGuessPresenter.h"

#include "views/questions/play/QuestionsWording.h"

#include <QLocale>

namespace parlor {

YouGuessPresenter::YouGuessPresenter(YouGuessRound& round, QObject* parent)
    : RoundPresenter(parent),
      m_round(round),
      m_language(QuestionsWording::language()),
      m_finder(round.game().world(), m_language) {
    connect(&round, &YouGuessRound::turnChanged, this, &RoundPresenter::sceneChanged);
}

RoundScene YouGuessPresenter::scene() const {
    const YouGuessGame& game = m_round.game();
    RoundScene scene;
    scene.turn = static_cast<int>(game.turns().size());
    scene.turnLimit = YouGuessGame::turnLimit;
    for (const auto& [topic, reply] : game.turns()) {
        const QString prompt = QuestionsWording::prompt(game.world(), topic);
        scene.turns.append({QuestionsWording::numbered(static_cast<int>(scene.turns.size()), prompt), reply,
                            QuestionsWording::knownReplyName(reply), false});
    }
    if (game.stage() == YouGuessGame::Stage::Asking)
        tellAsking(scene);
    else
        tellEnd(scene);
    return scene;
}

QList<RoundSuggestion> YouGuessPresenter::suggestions(const QString& typed) {
    const YouGuessGame& game = m_round.game();
    QList<NodeId> topics = typed.trimmed().isEmpty() ? game.suggestions(mostSuggestions) : m_finder.find(typed);
    if (typed.trimmed().isEmpty() && m_round.showsHint() && game.world().isQuestion(game.bestTurn()))
        topics.prepend(game.bestTurn());
    QList<RoundSuggestion> rows;
    for (const NodeId topic : topics.mid(0, mostSuggestions)) {
        const auto played = std::ranges::find(game.turns(), topic, &RoundTurn::node);
        if (played != game.turns().end())
            rows.append({exchangeOf(*played), {}});
        else
            rows.append({QuestionsWording::prompt(game.world(), topic), [this, topic] { m_round.play(topic); }});
    }
    if (rows.isEmpty() && !typed.trimmed().isEmpty())
        rows.append({tr("I know no question or thing with these words."), {}});
    return rows;
}

void YouGuessPresenter::perform(RoundCommand command, const QString& /*typed*/) {
    if (command == RoundCommand::Hint)
        m_round.takeHint();
    else if (command == RoundCommand::GiveUp)
        m_round.giveUp();
}

QString YouGuessPresenter::exchangeOf(const RoundTurn& turn) const {
    //: A question, then its reply: "Can it fly? Seldom."
    return tr("%1 %2.").arg(QuestionsWording::prompt(m_round.game().world(), turn.node),
                            QuestionsWording::knownReplyName(turn.reply));
}

QString YouGuessPresenter::hint() const {
    const YouGuessGame& game = m_round.game();
    if (game.world().isQuestion(game.bestTurn()))
        return tr("This question tells you most: “%1”").arg(textOf(game.bestTurn()));
    return tr("It is time to guess. Its name begins with “%1”.").arg(textOf(game.secret()).first(1).toUpper());
}

void YouGuessPresenter::tellAsking(RoundScene& scene) const {
    const YouGuessGame& game = m_round.game();
    scene.heading = tr("Guess my thing");
    scene.hints = tr("Type a few words · ↑ ↓ choose · Enter asks");
    scene.caption = tr("Question %1 of %2").arg(QLocale().toString(++scene.turn), QLocale().toString(scene.turnLimit));
    scene.headline = game.turns().empty() ? tr("I have thought of something.") : exchangeOf(game.turns().back());
    scene.detail = m_round.showsHint() ? hint() : QString();
    scene.sureness = tr("%Ln thing(s) still fit", nullptr, game.thingsThatFit());
    scene.field = tr("Your question, or your guess");
    scene.commands = {RoundCommand::Ask, RoundCommand::Hint, RoundCommand::GiveUp};
}

void YouGuessPresenter::tellEnd(RoundScene& scene) const {
    const YouGuessGame& game = m_round.game();
    const bool isFound = game.stage() == YouGuessGame::Stage::Found;
    scene.heading = isFound ? tr("You win") : tr("The computer wins");
    scene.hints = tr("Enter plays again");
    scene.caption = isFound ? tr("You found it in %Ln turn(s)", nullptr, scene.turn) : tr("I win");
    scene.headline = (isFound ? tr("Yes, “%1”!") : tr("I was thinking of “%1”.")).arg(textOf(game.secret()));
    const std::vector<RoundTurn> best = game.bestPlay();
    QStringList lines{
        tr("Best play, which always asks what tells most, takes %Ln turn(s):", nullptr, static_cast<int>(best.size()))};
    for (const RoundTurn& turn : best)
        lines.append(exchangeOf(turn));
    scene.detail = lines.join(u'\n');
    scene.commands = {RoundCommand::PlayAgain};
}

} // namespace parlor
