#include "models/questions/document/LiveRound.h"

#include "models/questions/document/NowOrLater.h"

namespace parlor {

namespace {

using GameStage = QuestionsGame::Stage;

constexpr int mostPlacingTurns = 6;

void replayTurns(QuestionsGame& game, const SavedRound& round, const JobControl& control) {
    for (qsizetype turn = 0; turn < round.replies.size() && !control.stop && game.prompt() != noNode; ++turn) {
        game.goOn();
        if (TreeFormat::excerpt(game.tree()[game.prompt()].text) != round.prompts.value(turn))
            return;
        game.reply(round.replies[turn]);
    }
    if (game.rules().turnLimit < round.turnLimit)
        game.goOn();
}

} // namespace

QVariantMap SavedRound::toMap() const {
    QString digits;
    for (const Reply reply : replies)
        digits += QString::number(static_cast<int>(reply));
    return {{"file", file}, {"prompts", prompts}, {"replies", digits}, {"turnLimit", turnLimit}};
}

Result<SavedRound> SavedRound::fromMap(const QVariantMap& map) {
    SavedRound round{map["file"].toString(), map["prompts"].toStringList(), {}, map["turnLimit"].toInt()};
    for (const QChar digit : map["replies"].toString())
        round.replies.append(static_cast<Reply>(std::clamp(digit.digitValue(), 0, static_cast<int>(Reply::No))));
    return round;
}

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
    SavedRound unfinished;
    if (m_unfinished && !m_startedBelowTheRoot && m_unfinished->file == treeName())
        unfinished = *m_unfinished;
    // A large tree is still being read, and its round waits for it.
    if (!m_document.reader().isRunning())
        m_unfinished.reset();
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

std::optional<SavedRound> LiveRound::unfinishedRound() const {
    const std::span turns = std::span(m_game.turns()).first(m_game.turnsPlayed());
    if (turns.empty() || turns.size() > RoundRules::maxTurns || m_isOver || m_startedBelowTheRoot)
        return m_unfinished;
    SavedRound round{treeName(), {}, {}, m_game.rules().turnLimit};
    for (const RoundTurn& turn : turns) {
        round.prompts.append(TreeFormat::excerpt(m_game.tree()[turn.node].text));
        round.replies.append(turn.reply);
    }
    return round;
}

QString LiveRound::treeName() const {
    const QString inFolder = m_document.folder().relativeFilePath(m_document.path());
    return m_document.path().isEmpty() || inFolder.startsWith("..") ? m_document.path() : inFolder;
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
