#pragma once

#include "views/poker/odds/LabTab.h"

class QComboBox;

namespace parlor {

class BarChart;
class Panel;
class ProbabilityLab;
class RangeChart;
class RunHistogramModel;
class RunRangesModel;

/// Repeats a deal, and shows how much one category's count varies and how often a run's 95% range is right.
class RunsTab : public LabTab {
    Q_OBJECT

public:
    explicit RunsTab(ProbabilityLab& lab);

    Header header() const override;
    void runMainCommand() override;
    void stop() override;
    LabReport report() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    void setUpCharts();
    void startIfOutOfDate();
    void showCounts();
    QList<std::pair<Panel*, ChartView*>> panelsAndCharts() const;
    QString caption() const;

    ProbabilityLab& m_lab;
    RunHistogramModel* m_histogramModel;
    RunRangesModel* m_rangesModel;
    QComboBox* m_category;
    QComboBox* m_hands;
    QComboBox* m_runs;
    QPushButton* m_zoom;
    BarChart* m_histogram;
    RangeChart* m_ranges;
    Panel* m_histogramPanel;
    Panel* m_rangesPanel;
    bool m_isZoomedIn = false;
};

} // namespace parlor
