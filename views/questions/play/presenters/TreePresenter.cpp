#include "views/questions/play/presenters/TreePresenter.h"

#include "models/questions/tree/StarterTree.h"
#include "views/questions/play/QuestionsWording.h"

namespace parlor {

namespace {

constexpr qsizetype longestPrompt = 240;

} // namespace

TreePresenter::TreePresenter(LiveRound& round, QObject* parent) : GuessingPresenter(parent), m_round(round) {
    connect(&round, &LiveRound::changed, this, [this] {
        m_insistsOnTeaching = m_insistsOnTeaching && m_round.game().stage() == Stage::Known;
        emit sceneChanged();
    });
}

RoundScene TreePresenter::scene() const {
    const QuestionsGame& game = m_round.game();
    const QString object = TreeFormat::excerpt(game.object());
    RoundScene scene = sceneOf(game, m_round.hunch(), m_round.isOver());
    scene.canGoBack = m_round.canGoBack();
    if (m_round.isThinking() || game.stage() == Stage::Idle)
        scene.caption = tr("Thinking…");
    else if (game.stage() == Stage::Placing)
        scene.caption = tr("To put “%1” in the right place, I need to know:").arg(object);
    if (!game.rules().isForgiving)
        scene.turnLimit = std::max(1, scene.turn + (game.accepts(Reply::Yes) ? game.tree()[game.prompt()].height : 0));
    if (isTeaching()) {
        scene.hints = tr("Type, then press Enter");
        scene.headline = tr("Which yes/no question tells “%1” from “%2”?").arg(object, textOf(game.rival()));
        scene.field = tr("Your question");
        scene.detail = tr("And what is the answer for “%1”?").arg(object);
        scene.replies = RoundScene::Replies::YesOrNo;
        scene.commands.clear();
    } else if (m_round.isOver()) {
        scene.hints = tr("Enter plays again · Ctrl+T shows it in the tree");
        if (game.stage() == Stage::Known)
            scene.commands.append(RoundCommand::TeachAnyway);
    }
    return scene;
}

QList<RoundSuggestion> TreePresenter::suggestions(const QString& typed) {
    QList<RoundSuggestion> rows;
    if (!isTeaching() || !typed.isEmpty())
        return rows;
    const QuestionsGame& game = m_round.game();
    for (const Lesson& lesson : adviser().lessonsFor(game.object(), game.tree()[game.rival()].text, mostSuggestions)) {
        rows.append(
            {QuestionsWording::lesson(lesson), [this, lesson] { m_round.learn(lesson.question, lesson.objectIsYes); }});
    }
    return rows;
}

void TreePresenter::perform(RoundCommand command, const QString& typed) {
    if (command == RoundCommand::Tell) {
        m_round.name(typed);
    } else if (command == RoundCommand::GoOn) {
        m_round.goOn();
    } else if (command == RoundCommand::TeachAnyway) {
        m_insistsOnTeaching = true;
        emit sceneChanged();
    }
}

void TreePresenter::reply(Reply reply, const QString& typed) {
    if (isTeaching())
        m_round.learn(typed, reply == Reply::Yes);
    else
        m_round.reply(reply);
}

QString TreePresenter::textOf(NodeId topic) const {
    return TreeFormat::excerpt(m_round.game().tree()[topic].text);
}

QString TreePresenter::promptOf(NodeId topic) const {
    const QuestionTree& tree = m_round.game().tree();
    QString text =
        tree[topic].text.size() > longestPrompt ? tree[topic].text.left(longestPrompt) + u'…' : tree[topic].text;
    if (tree[topic].isQuestion() || text.endsWith(u'?') || text.endsWith(u'？'))
        return text;
    // The starter's "pie" is not the Spanish one.
    const bool isForeign = QuestionsWording::language() != WorldLanguage::English && beginsLikeStarter(tree);
    const std::optional<ThingName> name = isForeign ? std::nullopt : adviser().nameOf(text);
    return name ? QuestionsWording::guess(*name) : QuestionsWording::quotedGuess(text);
}

QString TreePresenter::knownReplyTo(const RoundTurn& turn) const {
    if (!m_round.game().tree()[turn.node].isQuestion())
        return {};
    return QuestionsWording::replyName(leaningOf(turn.reply) > 0 ? Reply::No : Reply::Yes);
}

const TreeAdviser& TreePresenter::adviser() const {
    return m_adviser ? *m_adviser : m_adviser.emplace(QuestionsWording::language());
}

} // namespace parlor
