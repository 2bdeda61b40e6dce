#include "views/questions/play/presenters/WorldPresenter.h"

#include "views/questions/play/QuestionsWording.h"

namespace parlor {

WorldPresenter::WorldPresenter(WorldRound& round, QObject* parent)
    : GuessingPresenter(parent), m_round(round), m_language(QuestionsWording::language()) {
    connect(&round, &WorldRound::started, this, [this] { m_finder.reset(); });
    connect(&round, &WorldRound::turnChanged, this, [this] {
        m_misspelling.reset();
        m_refusal.clear();
        emit sceneChanged();
    });
}

RoundScene WorldPresenter::scene() const {
    const WorldGame& game = m_round.game();
    RoundScene scene = sceneOf(game, m_round.hunch(), m_round.isOver());
    scene.canGoBack = m_round.canGoBack();
    if (const std::optional<RoundTurn> checked = game.checkedTurn())
        scene.detail = tr("I am checking your reply to “%1”").arg(textOf(checked->node));
    if (game.stage() == Stage::Placing)
        scene.caption = tr("To tell “%1” from “%2”, I need to know:").arg(game.object(), textOf(game.rival()));
    if (game.canInsist())
        scene.commands.append(RoundCommand::Insist);
    if (!m_refusal.isEmpty())
        scene.detail = m_refusal;
    if (m_misspelling) {
        scene.headline = tr("Do you mean “%1”?").arg(m_misspelling->meant);
        scene.detail = tr("If not, I will learn “%1” as a new thing.").arg(m_misspelling->typed);
        scene.hints = tr("%1 yes · %2 no · Backspace goes back")
                          .arg(QuestionsWording::replyKey(Reply::Yes), QuestionsWording::replyKey(Reply::No));
        scene.replies = RoundScene::Replies::YesOrNo;
        scene.field.clear();
        scene.commands.clear();
    }
    return scene;
}

QList<RoundSuggestion> WorldPresenter::suggestions(const QString& typed) {
    QList<RoundSuggestion> rows;
    for (const ThingFinder::Match& match : finder().completions(typed, mostSuggestions)) {
        const QString word = textOf(m_round.game().world().topicOfThing(match.thing));
        rows.append({QuestionsWording::match(match, word), [this, word] { name(word); }});
    }
    return rows;
}

void WorldPresenter::perform(RoundCommand command, const QString& typed) {
    if (command == RoundCommand::GoOn) {
        m_round.goOn();
    } else if (command == RoundCommand::Insist) {
        m_round.insist();
    } else if (const QList<ThingFinder::Match> meant = finder().meant(typed);
               !meant.isEmpty() && finder().named(typed).isEmpty()) {
        m_misspelling = Misspelling{typed.simplified(), meant.first().name};
        emit sceneChanged();
    } else {
        name(typed);
    }
}

void WorldPresenter::reply(Reply reply, const QString& /*typed*/) {
    if (const std::optional<Misspelling> asked = std::exchange(m_misspelling, std::nullopt))
        name(reply == Reply::Yes ? asked->meant : asked->typed);
    else
        m_round.reply(reply);
}

void WorldPresenter::back() {
    if (std::exchange(m_misspelling, std::nullopt))
        emit sceneChanged();
    else
        m_round.back();
}

QString WorldPresenter::textOf(NodeId topic) const {
    return m_round.game().world().textOf(topic, m_language);
}

QString WorldPresenter::promptOf(NodeId topic) const {
    return QuestionsWording::prompt(m_round.game().world(), topic);
}

QString WorldPresenter::knownReplyTo(const RoundTurn& turn) const {
    const World& world = m_round.game().world();
    if (!world.isQuestion(turn.node))
        return {};
    return QuestionsWording::knownReplyName(world.thingAt(m_round.game().review().answer).replies[turn.node]);
}

const ThingFinder& WorldPresenter::finder() {
    return m_finder ? *m_finder : m_finder.emplace(m_round.game().world(), m_language);
}

void WorldPresenter::name(const QString& text) {
    if (const Status named = m_round.name(text, m_language); !named) {
        m_refusal = named.error();
        emit sceneChanged();
    }
}

} // namespace parlor
