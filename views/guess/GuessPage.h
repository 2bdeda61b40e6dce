#pragma once

#include "models/guess/GuessCountsModel.h"
#include "models/guess/TurnsModel.h"
#include "views/common/Page.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace parlor {

class BarChart;
class NumberLine;
class Panel;
class GuessControls;

/// Guess the number: the round with its number line, the range, the turns so far, and the chart of best play.
class GuessPage : public Page {
    Q_OBJECT

public:
    explicit GuessPage(GuessGame& game, QWidget* parent = nullptr);

    QString helpText() const override;

private:
    void buildHeader();
    Panel* buildRoundPanel();
    Panel* buildChartPanel();
    Panel* buildRangePanel();
    Panel* buildTurnsPanel();

    void start(const GuessSetup& setup);
    void startIn(const Result<NumberRange>& range);
    void enterNumber(const QString& typed);
    void showRound();
    void showChart();

    GuessGame& m_game;
    TurnsModel* m_turns;
    GuessCountsModel* m_counts;
    QAction* m_openRange = nullptr;
    QComboBox* m_mode = nullptr;
    QLabel* m_prompt = nullptr;
    QLabel* m_remark = nullptr;
    GuessControls* m_controls = nullptr;
    NumberLine* m_line = nullptr;
    Panel* m_chartPanel = nullptr;
    BarChart* m_chart = nullptr;
    QLineEdit* m_range = nullptr;
    Panel* m_turnsPanel = nullptr;
    QLabel* m_best = nullptr;
    QTableView* m_turnsTable = nullptr;
};

} // namespace parlor
