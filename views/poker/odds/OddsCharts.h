#pragma once

#include "models/poker/odds/ConvergenceModel.h"

#include <QWidget>

class QItemSelectionModel;
class QPushButton;

namespace parlor {

class BarChart;
class LineChart;
class Panel;

/// The bars of all categories, and beside them how the selected one settles on its exact share.
class OddsCharts : public QWidget {
    Q_OBJECT

public:
    /// `selection` is that of a StatisticsModel's table.
    explicit OddsCharts(QItemSelectionModel* selection, QWidget* parent = nullptr);

    void setSample(const OddsSample& sample);
    /// The checkable command that gives the bars a logarithmic scale.
    QAction* logScaleAction() const { return m_logScale; }

    void setCaption(const QString& caption);
    /// Each chart's commands, as a submenu.
    QList<QAction*> chartMenus() const;

private:
    void applyScale();
    void followSelection();

    OddsSample m_sample = OddsSample::empty(5);
    HandCategory m_category = HandCategory::Flush;
    ConvergenceModel* m_convergence;
    QAction* m_logScale;
    BarChart* m_bars;
    LineChart* m_line;
    Panel* m_barsPanel;
    Panel* m_linePanel;
    QPushButton* m_scaleButton;
};

} // namespace parlor
