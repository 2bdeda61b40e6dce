#pragma once

#include "models/connect4/coach/GameReview.h"
#include "models/connect4/tables/MoveListModel.h"
#include "views/common/controls/Panel.h"

class QLabel;
class QPushButton;
class QTableView;

namespace parlor {

/// The move list, the commands that step through it, and what the review says of the move that is shown.
class MovesPanel : public Panel {
    Q_OBJECT

public:
    MovesPanel(const Connect4Game& game, const GameAnalysis& analysis, GameReview& review, QWidget* parent = nullptr);

    /// For the page's menu.
    QList<QAction*> commands() const { return {m_first, m_back, m_forward, m_last, m_playOn}; }

signals:
    /// The person is about to move, so the board should have the keys.
    void playResumed();

private:
    void buildTable();
    void connectCommands();
    void refresh();

    const Connect4Game& m_game;
    const GameAnalysis& m_analysis;
    GameReview& m_review;
    MoveListModel m_moves;
    QTableView* m_table;
    QLabel* m_comment;
    QAction* m_first;
    QAction* m_back;
    QAction* m_forward;
    QAction* m_last;
    QAction* m_playOn;
    QPushButton* m_playOnButton;
    bool m_isRefreshing = false;
};

} // namespace parlor
