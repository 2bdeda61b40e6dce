#include "views/poker/odds/SharesPanel.h"

#include "models/poker/PokerItemModel.h"
#include "models/poker/PokerNumbers.h"
#include "views/common/controls/Controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace parlor {

static_assert(PokerItemModel::NumberRole == chartValueRole);

SharesPanel::SharesPanel(const QString& name, QItemSelectionModel* selection, BarChart::Columns columns,
                         QWidget* parent)
    : Panel(tr("How often each hand comes"), parent),
      m_bars(new BarChart(columns, Qt::Horizontal)),
      m_scaleButton(fitToTitleLine(new QPushButton)),
      m_comparesTwo(columns.second >= 0) {
    m_bars->setObjectName(name);
    m_bars->setAccessibleName(accessibleName());
    m_bars->setModel(selection->model());
    m_bars->setSelectionModel(selection);
    m_bars->setAxisFormat(PokerNumbers::shortestPercent);
    m_bars->setAxisTitles(tr("Share of hands"), {});
    m_bars->setMinimumHeight(1);
    m_scaleButton->setObjectName("scaleButton");
    m_scaleButton->setFocusPolicy(Qt::TabFocus);
    m_scaleButton->setToolTip(tr("Switch between a logarithmic and a linear scale"));
    addTitleWidget(m_scaleButton);
    body()->setContentsMargins(16, 5, 16, 3);
    body()->setSpacing(2);
    body()->addWidget(m_bars);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_scaleButton, &QPushButton::clicked, this, &SharesPanel::switchScale);
    applyScale();
}

void SharesPanel::showFor(qint64 hands, ExactValues exact) {
    QList<LegendEntry> legend{{ChartSign::Bar, tr("dealt")}};
    if (m_comparesTwo)
        legend.append({ChartSign::SecondBar, tr("standard deck")});
    if (exact == ExactValues::Shown)
        legend.append({ChartSign::Tick, tr("exact")});
    m_bars->setLegend(legend);
    // With fewer hands the rare kinds are missing, and would leave most of a logarithmic chart empty.
    if (const bool isLarge = hands >= 20'000; std::exchange(m_isLarge, isLarge) != isLarge)
        applyScale();
}

void SharesPanel::switchScale() {
    (m_isLarge ? m_logWhenLarge : m_logWhenSmall) = !isLogarithmic();
    applyScale();
    emit logWhenLargeChosen(m_logWhenLarge);
}

void SharesPanel::setLogWhenLarge(bool isOn) {
    m_logWhenLarge = isOn;
    applyScale();
}

void SharesPanel::resizeEvent(QResizeEvent* /*event*/) {
    const QString whole = m_bars->accessibleName();
    const int room = width() - fontMetrics().horizontalAdvance(tr("linear scale")) - 4 * textUnit();
    setTitle(QFontMetrics(strongFont(font())).horizontalAdvance(whole) * 9 / 10 <= room ? whole : tr("Shares"));
}

void SharesPanel::applyScale() {
    m_bars->setScale(isLogarithmic() ? AxisScale::Logarithmic : AxisScale::Linear);
    m_scaleButton->setText(isLogarithmic() ? tr("log scale") : tr("linear scale"));
    emit scaleChanged();
}

} // namespace parlor
