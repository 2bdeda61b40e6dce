#pragma once

#include "models/connect4/coach/GameReview.h"
#include "views/common/controls/Panel.h"

class QLabel;

namespace parlor {

/// After a game: says why each mistake was one, and holds the review's commands.
class ReviewPanel : public Panel {
    Q_OBJECT

public:
    ReviewPanel(const Connect4Game& game, const GameAnalysis& analysis, GameReview& review, QWidget* parent = nullptr);

    /// For the page's menu.
    QList<QAction*> commands() const { return {m_next, m_show, m_retry, m_close}; }
    /// Whether its button is the page's main one.
    void setLeading(bool leads);

signals:
    /// The person is about to move, so the board should have the keys.
    void playResumed();

private:
    void refresh();

    const Connect4Game& m_game;
    const GameAnalysis& m_analysis;
    GameReview& m_review;
    QLabel* m_text;
    QAction* m_next;
    QAction* m_show;
    QAction* m_retry;
    QAction* m_close;
    QPushButton* m_nextButton;
    QPushButton* m_showButton;
    QPushButton* m_retryButton;
};

} // namespace parlor
