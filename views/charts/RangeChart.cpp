#include "views/charts/RangeChart.h"

#include <QPainter>

#include <cmath>

namespace parlor {

namespace {

constexpr int rangeTickCount = 5;

} // namespace

RangeChart::RangeChart(QAbstractItemModel* model, Columns columns, AxisFormat format, QWidget* parent)
    : ChartView(columns.value, parent), m_columns(columns), m_format(std::move(format)) {
    ChartView::setModel(model);
}

void RangeChart::setReference(double level) {
    m_reference = level;
    redraw();
}

void RangeChart::setRowsExpected(int rows) {
    m_rowsExpected = rows;
    redraw();
}

void RangeChart::paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const {
    if (model()->rowCount() == 0)
        return;
    const Axis axis = valueAxis();
    const QRectF lane = firstLane(area);
    const auto heightOf = [&](double value) { return lane.bottom() - axis.position(value) * lane.height(); };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(labelFont());
    painter.setPen(QPen(inkOf(ChartSign::Dashes, theme), 1.2, Qt::DashLine));
    for (const double tick : axis.ticks(rangeTickCount))
        painter.drawText(QRectF(lane.x() - 6, heightOf(tick), 0, 0),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, m_format(tick));
    painter.drawLine(QLineF(lane.x(), heightOf(m_reference), area.right(), heightOf(m_reference)));
    for (int row = 0; row < model()->rowCount(); ++row) {
        const bool isAlert = numberAt(row, m_columns.alert) != 0;
        const QColor ink = inkOf(isAlert ? ChartSign::Alert : ChartSign::Line, theme);
        const qreal x = lane.center().x() + row * lane.width();
        painter.setPen(QPen(isAlert ? ink : withAlpha(ink, 0.7), isAlert ? 2.8 : 1.3, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(x, heightOf(numberAt(row, m_columns.low)), x, heightOf(numberAt(row, m_columns.high))));
        painter.setPen(QPen(ink, isAlert ? 7 : 3.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(QPointF(x, heightOf(numberAt(row, m_columns.value))));
    }
}

QModelIndex RangeChart::indexIn(const QRectF& area, const QPointF& point) const {
    const QRectF lane = firstLane(area);
    return model()->index(static_cast<int>(std::floor((point.x() - lane.x()) / lane.width())), m_columns.value);
}

QRectF RangeChart::rectIn(const QRectF& area, const QModelIndex& index) const {
    const QRectF lane = firstLane(area);
    return lane.translated(index.row() * lane.width(), 0).adjusted(-1, 0, 1, 0);
}

double RangeChart::numberAt(int row, int column) const {
    return model()->index(row, column).data(chartValueRole).toDouble();
}

Axis RangeChart::valueAxis() const {
    double low = m_reference;
    double high = m_reference;
    for (int row = 0; row < model()->rowCount(); ++row) {
        low = std::min(low, numberAt(row, m_columns.low));
        high = std::max(high, numberAt(row, m_columns.high));
    }
    return {AxisScale::Linear, low, high};
}

QRectF RangeChart::firstLane(const QRectF& area) const {
    const QFontMetricsF metrics(labelFont());
    qreal labelWidth = 0;
    for (const double tick : valueAxis().ticks(rangeTickCount))
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(m_format(tick)));
    QRectF lane = area.adjusted(labelWidth + 8, metrics.height() / 2, -2, -metrics.height() / 2);
    lane.setWidth(std::max(1.0, lane.width()) / std::max({1, m_rowsExpected, model()->rowCount()}));
    return lane;
}

} // namespace parlor
