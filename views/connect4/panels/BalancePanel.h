#pragma once

#include "models/connect4/tables/BalanceModel.h"
#include "views/common/controls/Panel.h"

class QLabel;

namespace parlor {

class LineChart;

/// The graph of who was winning, with a dot on each mistake.
class BalancePanel : public Panel {
    Q_OBJECT

public:
    BalancePanel(const Connect4Game& game, const GameAnalysis& analysis, QWidget* parent = nullptr);

signals:
    void plyChosen(int ply);

private:
    void refresh();

    const Connect4Game& m_game;
    const GameAnalysis& m_analysis;
    BalanceModel m_balance;
    LineChart* m_chart;
    QWidget* m_graph;
    QLabel* m_placeholder;
};

} // namespace parlor
