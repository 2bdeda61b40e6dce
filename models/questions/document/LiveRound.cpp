#include "models/questions/document/LiveRound.h"

#include "models/questions/document/NowOrLater.h"

namespace parlor {

namespace {

using GameStage = QuestionsGame::Stage;

constexpr int mostPlacingTurns = 6;

void replayTurns(QuestionsGame& game, const QVariantMap& round, const JobControl& control) {
    const QStringList prompts = round["prompts"].toStringList();
    const QString replies = round["replies"].toString();
    for (qsizetype turn = 0; turn < std::min(prompts.size(), replies.size()) && !control.stop; ++turn) {
        const int reply = replies[turn].digitValue();
        if (game.prompt() == noNode || reply < 0 || reply > static_cast<int>(Reply::No))
            return;
        game.goOn();
        if (TreeFormat::excerpt(game.tree()[game.prompt()].text) != prompts[turn])
            return;
        game.reply(static_cast<Reply>(reply));
    }
    if (game.rules().turnLimit < round["turnLimit"].toInt())
        game.goOn();
}

} // namespace

LiveRound::LiveRound(TreeDocument& document, Memory memory, QObject* parent)
    : QObject(parent), m_document(document), m_memory(std::move(memory)) {
    connect(&document.editor(), &TreeEditor::edited, this, &LiveRound::end);
    connect(&document.editor(), &TreeEditor::wasReset, this, &LiveRound::end);
}

void LiveRound::setForgiving(bool isForgiving) {
    if (std::exchange(m_isForgiving, isForgiving) == isForgiving)
        return;
    emit forgivingChanged(isForgiving);
    if (!isIdle())
        start(m_startedBelowTheRoot ? m_game.rules().top : noNode);
}

void LiveRound::start(NodeId top) {
    leave();
    m_startedBelowTheRoot = top != noNode && top != m_document.tree().root();
    QVariantMap unfinished = std::exchange(m_unfinished, {});
    if (m_startedBelowTheRoot || unfinished["file"].toString() != m_document.path())
        unfinished.clear();
    emit started();
    const RoundRules rules{m_isForgiving, RoundRules::fairTurns, top, mostPlacingTurns};
    think(QuestionsGame(m_document.tree()),
          [rules, unfinished, remembered = m_isForgiving ? m_memory() : QList<RememberedReply>()](
              QuestionsGame& game, const JobControl& control) {
              game.start(rules, remembered, &control);
              replayTurns(game, unfinished, control);
          });
}

void LiveRound::reply(Reply reply) {
    if (m_game.accepts(reply))
        play([reply](QuestionsGame& game, const JobControl&) { game.reply(reply); });
}

void LiveRound::back() {
    if (canGoBack())
        play([](QuestionsGame& game, const JobControl&) { game.back(); });
}

void LiveRound::goOn() {
    play([](QuestionsGame& game, const JobControl&) { game.goOn(); });
}

void LiveRound::name(const QString& object) {
    play([object](QuestionsGame& game, const JobControl&) { game.name(object); });
}

void LiveRound::learn(const QString& question, bool objectIsYes) {
    play([question, objectIsYes](QuestionsGame& game, const JobControl&) { game.learn(question, objectIsYes); });
}

QVariantMap LiveRound::unfinishedRound() const {
    const std::span turns = std::span(m_game.turns()).first(m_game.turnsPlayed());
    if (turns.empty() || turns.size() > RoundRules::maxTurns || m_isOver || m_startedBelowTheRoot)
        return m_unfinished;
    QStringList prompts;
    QString replies;
    for (const RoundTurn& turn : turns) {
        prompts.append(TreeFormat::excerpt(m_game.tree()[turn.node].text));
        replies += QString::number(static_cast<int>(turn.reply));
    }
    return {{"file", m_document.path()},
            {"prompts", prompts},
            {"replies", replies},
            {"turnLimit", m_game.rules().turnLimit}};
}

void LiveRound::play(const Move& move) {
    if (!isThinking())
        think(m_game, move);
}

void LiveRound::think(QuestionsGame game, const Move& move) {
    const bool isQuick = !m_isForgiving || game.tree().answerCount() <= quickAnswers;
    runNowOrLater(
        m_job, isQuick,
        [game = std::move(game), move](JobControl& control) mutable {
            move(game, control);
            Hunch hunch = control.stop ? Hunch() : game.hunch();
            return std::pair(std::move(game), std::move(hunch));
        },
        [this](std::pair<QuestionsGame, Hunch> next) {
            const GameStage before = m_game.stage();
            std::tie(m_game, m_hunch) = std::move(next);
            if (m_game.stage() == GameStage::Learned && before != GameStage::Learned) {
                m_isTeaching = true;
                m_document.editor().learn(m_game.rival(), m_game.lesson());
                m_isTeaching = false;
            }
            const GameStage stage = m_game.stage();
            if (stage == GameStage::Guessed || stage == GameStage::Known || stage == GameStage::Learned)
                finish();
            emit changed();
        });
    if (!isQuick)
        emit changed();
}

void LiveRound::finish() {
    if (std::exchange(m_isOver, true))
        return;
    if (!m_game.review().toRemember.isEmpty())
        emit repliesLearned(m_game.review().toRemember);
    emit finished(m_game.object(), m_game.personHasWon(), m_startedBelowTheRoot);
}

void LiveRound::leave() {
    m_job.cancel();
    if (m_game.personHasWon())
        finish();
    m_game = QuestionsGame();
    m_hunch = {};
    m_isOver = false;
}

void LiveRound::end() {
    if (m_isTeaching)
        return;
    const bool wasUnderWay = !m_game.turns().empty() && !m_isOver;
    leave();
    emit changed();
    emit ended(wasUnderWay);
}

} // namespace parlor
