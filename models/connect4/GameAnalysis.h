#pragma once

#include "models/common/BackgroundJob.h"
#include "models/connect4/Connect4Game.h"
#include "models/connect4/coach/Hint.h"
#include "models/connect4/coach/Mistake.h"
#include "models/connect4/search/MoveAdvisor.h"

namespace parlor {

/// Follows a game and works out, in the background, what the person has asked to see: a hint, a verdict on each move
/// on offer, and a review of the moves made. It does no work until then, or until the game is over.
class GameAnalysis : public QObject {
    Q_OBJECT

public:
    explicit GameAnalysis(Connect4Game& game, QObject* parent = nullptr);

    void setEnabled(bool enabled);
    bool isEnabled() const { return m_enabled; }
    /// Whether the moves on offer get verdicts now. They do not while a person waits for the computer's reply.
    bool judgesMoves() const;
    /// Nothing until it is known.
    std::optional<MoveVerdict> verdict(BoardMove move) const;

    /// Each request in the same position gives more away.
    void requestHint();
    bool awaitsHint() const { return m_wantsHint && !m_hint; }
    const std::optional<Hint>& hint() const { return m_hint; }

    void setShowsThreats(bool shows);
    bool showsThreats() const { return m_showsThreats; }
    /// Both sides' threats in the position shown, while they are asked for.
    BoardSketch threats() const;

    bool showsReview() const { return m_enabled || m_game.isFinished(); }
    /// Of the line's move at `ply`, from 0; nothing until it is known, and while no review is shown.
    std::optional<MoveReview> review(int ply) const;
    /// Null for a sound move, and where review() gives nothing.
    const Mistake* mistake(int ply) const;
    bool isReviewComplete() const;
    /// Who is ahead after `ply` moves: from -1, yellow, to 1, red.
    std::optional<double> balance(int ply) const;
    /// Whether any part of the review is an estimate.
    bool reviewHasEstimates() const;

    bool isBusy() const { return m_job.isRunning(); }

signals:
    void verdictsChanged();
    void hintChanged();
    void threatsToggled();
    /// The reviews of these plies, both included, have come or gone.
    void reviewChanged(int firstPly, int lastPly);
    /// Work has been given up; it is tried again at the next change.
    void failed(const QString& message);

private:
    struct ReviewedMove {
        MoveReview review;
        std::optional<Mistake> mistake;
    };

    void noteThreatsShown();
    void forgetPosition();
    void forgetReviews(int fromPly);
    void workOn();
    void giveUp(const QString& reason);
    std::optional<BoardMove> nextToJudge() const;
    void startHint();
    void startJudging(BoardMove move);
    void startReview(int ply);

    Connect4Game& m_game;
    bool m_enabled = false;
    bool m_wantsHint = false;
    bool m_showsThreats = false;
    std::optional<Hint> m_hint;
    std::vector<MoveVerdict> m_verdicts;
    std::vector<std::optional<ReviewedMove>> m_reviews;
    MoveAdvisor m_advisor;
    BackgroundJob m_job{[this](const QString& reason) { giveUp(reason); }};
};

} // namespace parlor
