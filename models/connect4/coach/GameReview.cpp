#include "models/connect4/coach/GameReview.h"

namespace parlor {

namespace {

/// A longer win than this is more than a person can be asked to see.
constexpr int longestLesson = 4;

} // namespace

GameReview::GameReview(Connect4Game& game, const GameAnalysis& analysis, QObject* parent)
    : QObject(parent), m_game(game), m_analysis(analysis), m_board(game.line().upTo(0)) {
    m_showTimer.setInterval(std::chrono::milliseconds(800));
    connect(&m_showTimer, &QTimer::timeout, this, &GameReview::showNextMove);
    connect(&game, &Connect4Game::positionChanged, this, [this] {
        if (!hasBoard() || m_game.ply() != m_ply + 1 || !isReady())
            close();
    });
    connect(&game, &Connect4Game::lineChanged, this, [this] {
        m_lessonPlies.reset();
        m_yieldedLessons = false;
        close();
    });
    connect(&game, &Connect4Game::finished, this, [this] { m_lessonPlies.emplace(); });
    connect(&analysis, &GameAnalysis::reviewChanged, this, &GameReview::findLessons);
}

QList<int> GameReview::mistakePlies() const {
    QList<int> plies;
    for (int ply = 0; ply < m_game.line().length(); ++ply) {
        if (m_analysis.mistake(ply) && isOwn(ply))
            plies.append(ply);
    }
    return plies;
}

int GameReview::decidingPly() const {
    const std::optional<Side> winner = m_game.line().state().winner();
    for (int ply = m_game.line().length() - 1; ply >= 0 && m_analysis.review(ply); --ply) {
        const Mistake* found = m_analysis.mistake(ply);
        if (!found || !found->changesOutcome() || found->side == winner)
            continue;
        const bool decides = winner ? found->review.played.outlook == MoveVerdict::Outlook::Loss
                                    : found->review.best.outlook == MoveVerdict::Outlook::Win;
        if (decides)
            return isOwn(ply) ? ply : -1;
    }
    return -1;
}

int GameReview::finalPly() const {
    const int length = m_game.line().length();
    for (const int ply : {length - 2, length - 4}) {
        const Mistake* found = m_analysis.mistake(ply);
        if (found && isOwn(ply) && m_game.line().state().winner() == opponentOf(found->side) &&
            found->review.played.outlook == MoveVerdict::Outlook::Loss && found->review.played.winnersMoves <= 2)
            return ply;
    }
    return -1;
}

BoardSketch GameReview::sketch() const {
    if (m_stage == Stage::Showing && !m_board.state().isOver())
        return openWinsOf(m_board.rules(), m_board.state(), *m_forcedWin->game.state().winner());
    if (m_stage == Stage::Tried && m_attemptsMistake && m_attemptsMistake->isAboutRivalsWin()) {
        BoardSketch shown = m_attemptsMistake->sketch;
        std::erase_if(shown.marks, [](const CellMark& mark) { return mark.kind == CellMark::Kind::Suggested; });
        return shown;
    }
    if (m_stage == Stage::Tried && !m_attemptsMistake)
        return openWinsOf(m_board.rules(), m_board.state(), m_mistake.side);
    if (m_stage != Stage::Explaining)
        return {};
    BoardSketch shown = m_mistake.sketch;
    shown.add(clue().sketch);
    return shown;
}

void GameReview::next() {
    if (!isReady())
        return;
    if (m_stage == Stage::Summary) {
        close();
        return;
    }
    const QList<int> plies = mistakePlies();
    const auto later = std::ranges::upper_bound(plies, m_stage == Stage::Closed ? -1 : m_ply);
    if (later != plies.end()) {
        open(*later);
        return;
    }
    close();
    m_game.goTo(m_game.line().length());
    enter(Stage::Summary);
}

void GameReview::close() {
    m_job.cancel();
    if (m_stage != Stage::Closed)
        enter(Stage::Closed);
}

void GameReview::goTo(int ply) {
    if (isReady() && ply < m_game.line().length() && mistakePlies().contains(ply - 1)) {
        open(ply - 1);
        return;
    }
    close();
    m_game.goTo(ply);
}

void GameReview::show() {
    if (!canShow())
        return;
    m_job.cancel();
    m_board = m_forcedWin->game.upTo(m_mistake.isAboutRivalsWin() ? m_ply + 1 : m_ply);
    enter(Stage::Showing);
}

void GameReview::tryAgain() {
    if (!hasBoard())
        return;
    if (m_stage == Stage::Judging)
        findForcedWin();
    m_board = m_game.line().upTo(m_ply);
    enter(Stage::Trying);
}

void GameReview::submit(BoardMove move) {
    if (m_stage == Stage::Tried && m_attemptsMistake)
        tryAgain();
    if (m_stage != Stage::Trying) {
        emit refused(tr("Press T to try the move again, or O to play on from here."));
        return;
    }
    const MoveHistory before = m_board;
    const Result<MoveEffects> effects = m_board.play(move);
    if (!effects) {
        emit refused(effects.error());
        return;
    }
    enter(Stage::Judging, *effects);
    m_job.start([this, before, move](JobControl& control) { return m_advisor.review(before, move, control.stop); },
                [this](const MoveReview& review) {
                    m_attempt = review.played;
                    m_attemptsMistake = Mistake::find(m_board.rules(), m_board.stateAt(m_ply), review);
                    m_stage = Stage::Tried;
                    findForcedWin();
                    emit stageChanged();
                });
}

void GameReview::playOn() {
    const bool hasTried = m_stage == Stage::Tried || m_stage == Stage::Judging;
    if (!hasTried && m_stage != Stage::Trying) {
        m_game.playOn();
        return;
    }
    const std::optional<BoardMove> tried = hasTried ? std::optional(m_board.moves().back()) : std::nullopt;
    m_game.goTo(m_ply);
    m_game.playOn();
    if (tried && m_game.awaitsHuman())
        m_game.submit(*tried);
}

void GameReview::open(int ply) {
    m_ply = ply;
    m_mistake = *m_analysis.mistake(ply);
    m_forcedWin.reset();
    m_board = m_game.line().upTo(m_mistake.isSketchedBefore ? ply : ply + 1);
    m_stage = Stage::Explaining;
    m_game.goTo(ply + 1);
    findForcedWin();
    enter(Stage::Explaining);
}

void GameReview::findForcedWin() {
    m_job.cancel();
    if (m_forcedWin)
        return;
    MoveHistory start = m_game.line().upTo(m_ply);
    start.playLegal((m_mistake.isAboutRivalsWin() ? m_mistake.review.played : m_mistake.review.best).move);
    m_job.start([this, start](JobControl& control) { return ForcedWin::after(start, m_advisor, control.stop); },
                [this](std::optional<ForcedWin> win) {
                    m_forcedWin = std::move(win);
                    emit stageChanged();
                });
}

void GameReview::enter(Stage stage, const MoveEffects& effects) {
    m_stage = stage;
    if (stage == Stage::Showing)
        m_showTimer.start();
    else
        m_showTimer.stop();
    emit boardChanged(effects);
    emit stageChanged();
}

void GameReview::showNextMove() {
    MoveEffects effects;
    if (!m_board.state().isOver())
        m_board.playLegal(m_forcedWin->game.moves()[m_board.length()], &effects);
    emit boardChanged(effects);
    if (m_board.state().isOver()) {
        m_showTimer.stop();
        emit stageChanged();
    }
}

/// Each is passed on as soon as it is known, since the person may start another game at any moment.
void GameReview::findLessons() {
    for (int ply = m_game.line().length() - 1; m_lessonPlies && m_analysis.review(ply); --ply) {
        const Mistake* found = m_analysis.mistake(ply);
        if (!found || m_lessonPlies->contains(ply) || !m_game.player(found->side).isHuman())
            continue;
        m_lessonPlies->insert(ply);
        const MoveVerdict& end = found->isAboutRivalsWin() ? found->review.played : found->review.best;
        if (end.winnersMoves <= longestLesson || ply == decidingPly()) {
            m_yieldedLessons = true;
            emit lessonFound(ply);
        }
    }
}

bool GameReview::isOwn(int ply) const {
    return m_game.humanCount() == 0 || m_game.player(m_game.line().stateAt(ply).mover).isHuman();
}

} // namespace parlor
