#pragma once

#include "models/poker/odds/ConvergenceModel.h"
#include "views/charts/LineChart.h"
#include "views/common/controls/Panel.h"

namespace parlor {

/// How one category's share settles on its exact value as a deal grows.
class ConvergencePanel : public Panel {
    Q_OBJECT

public:
    explicit ConvergencePanel(QWidget* parent = nullptr);

    LineChart& chart() const { return *m_line; }
    void follow(const OddsSample& sample, HandCategory category, ExactValues exact);

private:
    ConvergenceModel* m_model;
    LineChart* m_line;
};

} // namespace parlor
