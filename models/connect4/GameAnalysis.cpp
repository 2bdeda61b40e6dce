#include "models/connect4/GameAnalysis.h"

namespace parlor {

GameAnalysis::GameAnalysis(Connect4Game& game, QObject* parent)
    : QObject(parent), m_game(game), m_reviews(game.line().length()) {
    connect(&game, &Connect4Game::lineChanged, this, &GameAnalysis::forgetReviews);
    connect(&game, &Connect4Game::positionChanged, this, &GameAnalysis::forgetPosition);
}

void GameAnalysis::setEnabled(bool enabled) {
    m_enabled = enabled;
    workOn();
    emit verdictsChanged();
    emit reviewChanged(0, m_game.line().length() - 1);
}

bool GameAnalysis::judgesMoves() const {
    const bool personWaits = m_game.awaitsComputer() && m_game.humanCount() > 0;
    return m_enabled && !m_game.state().isOver() && !personWaits;
}

std::optional<MoveVerdict> GameAnalysis::verdict(BoardMove move) const {
    const auto found = std::ranges::find(m_verdicts, move, &MoveVerdict::move);
    return m_enabled && found != m_verdicts.end() ? std::optional(*found) : std::nullopt;
}

void GameAnalysis::requestHint() {
    if (m_game.state().isOver() || awaitsHint())
        return;
    m_wantsHint = true;
    if (m_hint)
        m_hint->advance();
    else
        workOn();
    emit hintChanged();
}

void GameAnalysis::setShowsThreats(bool shows) {
    m_showsThreats = shows;
    noteThreatsShown();
    emit threatsToggled();
}

BoardSketch GameAnalysis::threats() const {
    if (!m_showsThreats || m_game.state().isOver())
        return {};
    BoardSketch sketch = threatsOf(m_game.rules(), m_game.state().board, Side::First);
    sketch.add(threatsOf(m_game.rules(), m_game.state().board, Side::Second));
    // Late in a game, all their lines would hide the board.
    sketch.lines.clear();
    return sketch;
}

std::optional<MoveReview> GameAnalysis::review(int ply) const {
    const bool isKnown = showsReview() && ply >= 0 && ply < std::ssize(m_reviews) && m_reviews[ply];
    return isKnown ? std::optional(m_reviews[ply]->review) : std::nullopt;
}

const Mistake* GameAnalysis::mistake(int ply) const {
    const bool wasChosen = ply >= m_game.givenMoves();
    return wasChosen && review(ply) && m_reviews[ply]->mistake ? &*m_reviews[ply]->mistake : nullptr;
}

bool GameAnalysis::isReviewComplete() const {
    return showsReview() && std::ranges::all_of(m_reviews, [](const auto& known) { return known.has_value(); });
}

std::optional<double> GameAnalysis::balance(int ply) const {
    const int lastMove = std::max(ply - 1, 0);
    const std::optional<MoveReview> known = review(lastMove);
    if (!known || lastMove >= m_game.line().length())
        return std::nullopt;
    const double advantage = (ply == 0 ? known->best : known->played).advantage();
    return m_game.colourOf(m_game.line().stateAt(lastMove).mover) == DiscColour::Red ? advantage : -advantage;
}

bool GameAnalysis::reviewHasEstimates() const {
    return showsReview() &&
           std::ranges::any_of(m_reviews, [](const auto& known) { return known && !known->review.played.isExact; });
}

void GameAnalysis::noteThreatsShown() {
    if (!m_game.isFinished() && !threats().marks.empty())
        m_game.markHelped();
}

void GameAnalysis::forgetPosition() {
    noteThreatsShown();
    m_verdicts.clear();
    m_hint.reset();
    m_wantsHint = false;
    workOn();
    emit verdictsChanged();
    emit hintChanged();
}

void GameAnalysis::forgetReviews(int fromPly) {
    m_reviews.resize(fromPly);
    m_reviews.resize(m_game.line().length());
}

void GameAnalysis::workOn() {
    m_job.cancel();
    if (awaitsHint()) {
        startHint();
    } else if (const std::optional<BoardMove> move = nextToJudge()) {
        startJudging(*move);
    } else if (showsReview()) {
        // The late positions are the quick ones, and what the solver learns there speeds up the earlier ones.
        const auto missing =
            std::find_if(m_reviews.rbegin(), m_reviews.rend(), [](const auto& known) { return !known; });
        if (missing != m_reviews.rend())
            startReview(static_cast<int>(m_reviews.rend() - missing) - 1);
    }
}

void GameAnalysis::giveUp(const QString& reason) {
    m_wantsHint = false;
    emit hintChanged();
    emit failed(reason);
}

std::optional<BoardMove> GameAnalysis::nextToJudge() const {
    const int columns = m_game.state().board.columns();
    const auto offCentre = [columns](BoardMove move) { return std::abs(2 * move.column + 1 - columns); };
    std::optional<BoardMove> next;
    for (const BoardMove move : judgesMoves() ? m_game.rules().legalMoves(m_game.state()) : BoardMoves()) {
        if (!verdict(move) && (!next || offCentre(move) < offCentre(*next)))
            next = move;
    }
    return next;
}

void GameAnalysis::startHint() {
    m_job.start(
        [this, history = m_game.line().upTo(m_game.ply())](JobControl& control) {
            return Hint::of(history.rules(), history.state(), m_advisor.hint(history, control.stop));
        },
        [this](const Hint& found) {
            m_hint = found;
            m_game.markHelped();
            workOn();
            emit hintChanged();
        });
}

void GameAnalysis::startJudging(BoardMove move) {
    m_job.start([this, move, history = m_game.line().upTo(m_game.ply())](
                    JobControl& control) { return m_advisor.judge(history, move, control.stop); },
                [this](const std::vector<MoveVerdict>& verdicts) {
                    m_verdicts.insert(m_verdicts.end(), verdicts.begin(), verdicts.end());
                    m_game.markHelped();
                    workOn();
                    emit verdictsChanged();
                });
}

void GameAnalysis::startReview(int ply) {
    m_job.start(
        [this, played = m_game.line().moves()[ply], history = m_game.line().upTo(ply)](JobControl& control) {
            const MoveReview review = m_advisor.review(history, played, control.stop);
            return ReviewedMove{review, Mistake::find(history.rules(), history.state(), review)};
        },
        [this, ply](const ReviewedMove& known) {
            m_reviews[ply] = known;
            if (!m_game.isFinished())
                m_game.markHelped();
            workOn();
            emit reviewChanged(ply, ply);
        });
}

} // namespace parlor
