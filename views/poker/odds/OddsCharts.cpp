#include "views/poker/odds/OddsCharts.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/odds/StatisticsModel.h"
#include "views/charts/BarChart.h"
#include "views/charts/ChartMenu.h"
#include "views/charts/LineChart.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/poker/PokerControls.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace parlor {

static_assert(PokerItemModel::NumberRole == chartValueRole);

OddsCharts::OddsCharts(QItemSelectionModel* selection, QWidget* parent)
    : QWidget(parent),
      m_convergence(new ConvergenceModel(this)),
      m_logScale(makeAction("logScale", tr("&Logarithmic scale"), Qt::CTRL | Qt::Key_L, this)),
      m_bars(new BarChart({StatisticsModel::Hand, StatisticsModel::Share, StatisticsModel::Exact}, Qt::Horizontal)),
      m_line(new LineChart(m_convergence, {ConvergenceModel::Hands, ConvergenceModel::Share, ConvergenceModel::BandLow,
                                           ConvergenceModel::BandHigh})),
      m_barsPanel(new Panel),
      m_linePanel(new Panel),
      m_scaleButton(fitToTitleLine(new QPushButton)) {
    m_bars->setObjectName("oddsBars");
    m_bars->setAccessibleName(tr("How often each hand comes"));
    m_bars->setModel(selection->model());
    m_bars->setSelectionModel(selection);
    m_bars->setAxisFormat(PokerNumbers::shortestPercent);
    m_bars->setAxisTitles(tr("Share of hands"), {});
    m_bars->setLegend({{ChartSign::Bar, tr("dealt")}, {ChartSign::Tick, tr("exact")}});
    m_line->setAxisTitles(tr("Hands dealt"), tr("Share"));
    m_line->setLegend({{ChartSign::Dashes, tr("exact")}, {ChartSign::Band, tr("95% of fair deals")}});
    m_bars->setMinimumHeight(1);
    setMinimumHeight(9 * textUnit());
    m_line->setObjectName("convergence");
    m_line->setXAxis(AxisScale::Logarithmic, Axis::compactNumber);
    m_line->setYAxis(PokerNumbers::shortestPercent);
    m_scaleButton->setObjectName("scaleButton");
    m_scaleButton->setFocusPolicy(Qt::TabFocus);
    m_scaleButton->setToolTip(tr("Switch between a logarithmic and a linear scale"));
    m_logScale->setCheckable(true);
    m_logScale->setChecked(true);

    m_barsPanel->addTitleWidget(m_scaleButton);
    m_barsPanel->body()->setContentsMargins(16, 9, 16, 5);
    m_barsPanel->body()->setSpacing(4);
    m_barsPanel->body()->addWidget(m_bars);
    m_linePanel->body()->setContentsMargins(16, 12, 16, 10);
    m_linePanel->body()->addWidget(m_line);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(Panel::spacing);
    for (const auto& [panel, share] : {std::pair(m_barsPanel, 4), std::pair(m_linePanel, 3)}) {
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        row->addWidget(panel, share);
    }

    connect(m_scaleButton, &QPushButton::clicked, m_logScale, &QAction::trigger);
    connect(m_logScale, &QAction::toggled, this, &OddsCharts::applyScale);
    connect(selection, &QItemSelectionModel::selectionChanged, this, &OddsCharts::followSelection);
    applyScale();
}

void OddsCharts::setSample(const OddsSample& sample) {
    m_sample = sample;
    followSelection();
}

void OddsCharts::setCaption(const QString& caption) {
    m_bars->setCaption(caption);
    m_line->setCaption(caption);
}

QList<QAction*> OddsCharts::chartMenus() const {
    ChartMenu::of(*m_bars)->setTitle(tr("&Bar chart"));
    ChartMenu::of(*m_line)->setTitle(tr("Li&ne chart"));
    return {ChartMenu::of(*m_bars)->menuAction(), ChartMenu::of(*m_line)->menuAction()};
}

void OddsCharts::applyScale() {
    m_bars->setScale(m_logScale->isChecked() ? AxisScale::Logarithmic : AxisScale::Linear);
    m_scaleButton->setText(m_logScale->isChecked() ? tr("log scale") : tr("linear scale"));
}

void OddsCharts::followSelection() {
    if (const QModelIndexList rows = m_bars->selectionModel()->selectedRows(); !rows.isEmpty())
        m_category = handCategories[rows.front().data(StatisticsModel::NumberRole).toInt()];
    const double exact = m_sample.exact.share(m_category);
    m_convergence->follow(m_sample, m_category);
    m_line->setReference(exact);
    m_line->setAccessibleName(
        tr("%1 settles on %2").arg(PokerNames::of(m_category), PokerNumbers::significantPercent(exact, 4)));
    m_line->setAccessibleDescription(
        m_convergence->index(m_convergence->rowCount() - 1, 0).data(Qt::ToolTipRole).toString());
    m_barsPanel->setTitle(m_bars->accessibleName());
    m_linePanel->setTitle(m_line->accessibleName());
}

} // namespace parlor
