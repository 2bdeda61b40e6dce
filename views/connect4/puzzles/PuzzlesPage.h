#pragma once

#include "models/connect4/puzzles/PuzzleTrainer.h"
#include "views/common/Page.h"

namespace parlor {

class BoardView;
class Panel;

/// The Puzzles page: one position to solve, what the coach says of it, and where the next may come from.
class PuzzlesPage : public Page {
    Q_OBJECT

public:
    explicit PuzzlesPage(PuzzleTrainer& trainer, QWidget* parent = nullptr);

    QString helpText() const override;
    const PuzzleTrainer& trainer() const { return m_trainer; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildBody();
    void refresh();

    PuzzleTrainer& m_trainer;
    PuzzlePlay& m_play;
    BoardView* m_board;
    Panel* m_coach;
    QLabel* m_text;
    QAction* m_hint;
    QAction* m_reveal;
    QAction* m_retry;
    QAction* m_next;
    QPushButton* m_retryButton = nullptr;
    QPushButton* m_nextButton = nullptr;
};

} // namespace parlor
