#pragma once

#include "models/connect4/coach/CoachWords.h"
#include "models/connect4/coach/GameReview.h"

namespace parlor {

/// What the page says in each stage of the review of a finished game.
class ReviewTexts {
    Q_DECLARE_TR_FUNCTIONS(ReviewTexts)

public:
    ReviewTexts(const Connect4Game& game, const GameAnalysis& analysis, const GameReview& review);

    /// For the page, while the review is open.
    QString heading() const;
    QString keyHints() const;

    /// For the review's panel.
    QString title() const;
    QString remark() const;
    QString body() const;
    /// Where GameReview::next() leads.
    QString nextStep() const;

private:
    QString invitation() const;
    QString explanation() const;
    QString demonstration() const;
    QString judgement() const;
    QString summary() const;
    QString turningPoint() const;
    QString lastChance() const;
    QString moveNumber(int ply) const;

    const Connect4Game& m_game;
    const GameAnalysis& m_analysis;
    const GameReview& m_review;
    CoachWords m_words;
};

} // namespace parlor
