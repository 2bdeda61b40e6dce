#include "views/poker/odds/ConvergencePanel.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"

#include <QBoxLayout>

#include <cmath>

namespace parlor {

ConvergencePanel::ConvergencePanel(QWidget* parent)
    : Panel({}, parent),
      m_model(new ConvergenceModel(this)),
      m_line(new LineChart(m_model, {ConvergenceModel::Hands, ConvergenceModel::Share, ConvergenceModel::BandLow,
                                     ConvergenceModel::BandHigh})) {
    m_line->setObjectName("convergence");
    m_line->setYAxis(PokerNumbers::shortestPercent);
    m_line->setAxisTitles(tr("Hands dealt"), tr("Share"));
    body()->setContentsMargins(16, 7, 16, 3);
    body()->setSpacing(2);
    body()->addWidget(m_line);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ConvergencePanel::follow(const OddsSample& sample, HandCategory category, ExactValues exact) {
    const double share = sample.exact.share(category);
    m_model->follow(sample, category, exact);
    m_line->setXAxis(sample.hands() > 2000 ? AxisScale::Logarithmic : AxisScale::Linear,
                     [](double hands) { return hands == std::floor(hands) ? Axis::compactNumber(hands) : QString(); });
    if (exact == ExactValues::Shown) {
        m_line->setReference(share);
        m_line->setLegend({{ChartSign::Dashes, tr("exact")}, {ChartSign::Band, tr("95% of fair deals")}});
        setTitle(tr("%1 settles on %2").arg(PokerNames::of(category), PokerNumbers::significantPercent(share, 4)));
    } else {
        m_line->setReference(std::nullopt);
        m_line->setLegend({});
        setTitle(tr("%1 settles on %2").arg(PokerNames::of(category), QStringLiteral("?")));
    }
    m_line->setAccessibleName(accessibleName());
    m_line->setAccessibleDescription(m_model->index(m_model->rowCount() - 1, 0).data(Qt::ToolTipRole).toString());
}

} // namespace parlor
