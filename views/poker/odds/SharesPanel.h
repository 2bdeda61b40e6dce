#pragma once

#include "models/poker/odds/OddsSample.h"
#include "views/charts/BarChart.h"
#include "views/common/controls/Panel.h"

namespace parlor {

/// A bar for each category's share, on the scale that suits the number of hands until the person picks the other.
class SharesPanel : public Panel {
    Q_OBJECT

public:
    /// The chart is called `name`, and shows the model of `selection`.
    SharesPanel(const QString& name, QItemSelectionModel* selection, BarChart::Columns columns,
                QWidget* parent = nullptr);

    BarChart& chart() const { return *m_bars; }
    void showFor(qint64 hands, ExactValues exact);

    bool isLogarithmic() const { return m_isLarge ? m_logWhenLarge : m_logWhenSmall; }
    void switchScale();
    void setLogWhenLarge(bool isOn);

signals:
    void scaleChanged();
    void logWhenLargeChosen(bool isOn);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void applyScale();

    BarChart* m_bars;
    QPushButton* m_scaleButton;
    bool m_comparesTwo;
    bool m_isLarge = true;
    bool m_logWhenLarge = true;
    bool m_logWhenSmall = false;
};

} // namespace parlor
