#pragma once

#include "models/guess/TurnsModel.h"
#include "views/common/Page.h"

class QLabel;
class QTableView;

namespace parlor {

class GuessControls;
class NumberBoard;
class NumberLine;
class Panel;
class RangePanel;
class StarRow;

/// Guess the number: the round with its board or its number line, the range, and the turns so far.
class GuessPage : public Page {
    Q_OBJECT

public:
    explicit GuessPage(GuessGame& game, QWidget* parent = nullptr);

    QString helpText() const override;

private:
    void buildHeader();
    Panel* buildRoundPanel();
    Panel* buildTurnsPanel();

    void start(const GuessSetup& setup);
    /// As start(), but a choice of what is being played already costs no round.
    void change(const GuessSetup& setup);
    void startIn(const Result<NumberRange>& range);
    /// False if the number is refused.
    bool enterNumber(const QString& typed);
    void showRound();
    void showWords();
    void showNumbers();

    GuessGame& m_game;
    TurnsModel* m_turns;
    RangePanel* m_range;
    QList<QAction*> m_modes; ///< the person guesses; the computer does; the liar's game
    QAction* m_why = nullptr;
    QLabel* m_prompt = nullptr;
    QLabel* m_remark = nullptr;
    StarRow* m_stars = nullptr;
    QPushButton* m_back = nullptr;
    GuessControls* m_controls = nullptr;
    NumberBoard* m_board = nullptr;
    NumberLine* m_line = nullptr;
    Panel* m_turnsPanel = nullptr;
    QLabel* m_best = nullptr;
    QTableView* m_turnsTable = nullptr;
};

} // namespace parlor
