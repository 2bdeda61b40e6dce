#include "views/connect4/panels/BalancePanel.h"

#include "views/charts/LineChart.h"
#include "views/common/controls/Controls.h"
#include "views/connect4/panels/DiscRow.h"

#include <QGridLayout>
#include <QLabel>

namespace parlor {

BalancePanel::BalancePanel(const Connect4Game& game, const GameAnalysis& analysis, QWidget* parent)
    : Panel({}, parent),
      m_game(game),
      m_analysis(analysis),
      m_balance(game, analysis),
      m_chart(new LineChart(
          &m_balance,
          {.x = BalanceModel::PlyColumn, .y = BalanceModel::BalanceColumn, .alert = BalanceModel::MistakeColumn})),
      m_graph(new QWidget),
      m_placeholder(makeLabel({}, Tone::Quiet)) {
    m_chart->setObjectName("balance");
    m_chart->setAccessibleName(tr("Who is winning after each move; red is up and yellow is down"));
    m_chart->setMinimumHeight(44);
    m_chart->setYRange(-1, 1);
    m_chart->setReference(0);
    m_chart->setAxisTitles(tr("Move"), tr("Red's lead"));
    m_chart->setLegend({{ChartSign::Dashes, tr("even")}, {ChartSign::Alert, tr("mistake")}});
    m_placeholder->setAlignment(Qt::AlignTop);

    auto* grid = new QGridLayout(m_graph);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(new DiscRow(DiscColour::Red, 12), 0, 0, Qt::AlignTop);
    grid->addWidget(new DiscRow(DiscColour::Yellow, 12), 1, 0, Qt::AlignBottom);
    grid->addWidget(m_chart, 0, 1, 2, 1);
    body()->addWidget(m_graph, 1);
    body()->addWidget(m_placeholder, 1);

    connect(m_chart, &LineChart::rowClicked, this, &BalancePanel::plyChosen);
    connect(&game, &Connect4Game::turnChanged, this, &BalancePanel::refresh);
    connect(&analysis, &GameAnalysis::reviewChanged, this, &BalancePanel::refresh);
    refresh();
}

void BalancePanel::refresh() {
    const bool hasGraph = m_analysis.showsReview() && m_game.line().length() > 0;
    setTitle(m_game.isFinished() ? tr("Who was winning") : tr("Who is winning"),
             m_analysis.reviewHasEstimates() ? tr("estimate") : QString());
    m_chart->setCurrentRow(m_game.isLookingBack() ? m_game.ply() : -1);
    m_placeholder->setText(m_analysis.showsReview() ? tr("The graph begins with the first move.")
                                                    : tr("Shown after the game, or now with Analysis."));
    m_graph->setHidden(!hasGraph);
    m_placeholder->setHidden(hasGraph);
}

} // namespace parlor
