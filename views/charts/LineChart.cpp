#include "views/charts/LineChart.h"

#include "views/charts/ChartPoints.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace parlor {

namespace {

constexpr qreal dotRadius = 4.5;
constexpr qreal rim = dotRadius + 2;
constexpr int yTickCount = 5;

} // namespace

QPointF LineChart::Layout::toPoint(double xValue, double yValue) const {
    return {plot.x() + x.position(xValue) * plot.width(), plot.bottom() - y.position(yValue) * plot.height()};
}

LineChart::LineChart(QAbstractItemModel* model, Columns columns, QWidget* parent)
    : ChartView(0, parent),
      m_model(model),
      m_points(new ChartPoints(model, columns.x, columns.y, this)),
      m_columns(columns) {
    setModel(m_points);
    // A click must not take the keys away from the game.
    setFocusPolicy(Qt::TabFocus);
    // The points show one column, and the others move the picture too.
    connect(model, &QAbstractItemModel::dataChanged, this, &LineChart::redraw);
    connect(model, &QAbstractItemModel::rowsInserted, this, &LineChart::redraw);
    connect(model, &QAbstractItemModel::rowsRemoved, this, &LineChart::redraw);
}

void LineChart::setXAxis(AxisScale scale, AxisFormat format) {
    m_xScale = scale;
    m_xFormat = std::move(format);
    redraw();
}

void LineChart::setYAxis(AxisFormat format) {
    m_yFormat = std::move(format);
    redraw();
}

void LineChart::setYRange(double low, double high) {
    m_fixedY = Axis(AxisScale::Linear, low, high);
    redraw();
}

void LineChart::setReference(std::optional<double> y) {
    m_reference = y;
    redraw();
}

void LineChart::setCurrentRow(int row) {
    m_currentRow = row;
    redraw();
}

void LineChart::paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const Layout layout = layOut(area);
    const QList<int> rows = plottedRows();
    const auto trace = [&](int column) {
        QPolygonF points;
        for (const int row : rows)
            points.append(pointOf(layout, row, column));
        return points;
    };
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_columns.bandLow >= 0) {
        QPolygonF band = trace(m_columns.bandLow);
        std::ranges::reverse(band);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.selection);
        painter.drawPolygon(QPolygonF(band + trace(m_columns.bandHigh)));
    }
    if (!rows.isEmpty())
        paintAxes(painter, layout, theme);
    if (m_reference) {
        const qreal y = layout.toPoint(1, *m_reference).y();
        painter.setPen(QPen(theme.quietText, 1.2, Qt::DashLine));
        painter.drawLine(QLineF(layout.plot.left(), y, layout.plot.right(), y));
    }
    painter.setPen(QPen(theme.accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(trace(m_columns.y));
    for (const int row : rows) {
        const bool isAlert = numberAt(row, m_columns.alert).toBool();
        if (isAlert || row == m_currentRow || rows.size() == 1) {
            painter.setPen(row == m_currentRow ? QPen(theme.text, 1.5) : QPen(Qt::NoPen));
            painter.setBrush(isAlert ? theme.bad : theme.accent);
            painter.drawEllipse(pointOf(layout, row, m_columns.y), dotRadius, dotRadius);
        }
    }
}

QModelIndex LineChart::indexIn(const QRectF& area, const QPointF& point) const {
    const Layout layout = layOut(area);
    const QList<int> rows = plottedRows();
    const auto distance = [&](int row) { return std::abs(pointOf(layout, row, m_columns.y).x() - point.x()); };
    return m_points->mapFromSource(
        m_model->index(rows.isEmpty() ? -1 : std::ranges::min(rows, {}, distance), m_columns.y));
}

QRectF LineChart::rectIn(const QRectF& area, const QModelIndex& index) const {
    const QPointF centre = pointOf(layOut(area), m_points->mapToSource(index).row(), m_columns.y);
    return QRectF(-dotRadius, -dotRadius, 2 * dotRadius, 2 * dotRadius).translated(centre);
}

void LineChart::markValue(QPainter& painter, const QRectF& rect, const Theme& theme) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, 2));
    painter.setBrush(theme.card);
    painter.drawEllipse(rect);
}

void LineChart::keyPressEvent(QKeyEvent* event) {
    ChartView::keyPressEvent(event);
    if (currentIndex().isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit rowClicked(m_points->mapToSource(currentIndex()).row());
}

void LineChart::mousePressEvent(QMouseEvent* event) {
    if (const QModelIndex point = indexAt(event->position().toPoint());
        point.isValid() && event->button() == Qt::LeftButton)
        emit rowClicked(m_points->mapToSource(point).row());
}

QVariant LineChart::numberAt(int row, int column) const {
    return column < 0 ? QVariant() : m_model->index(row, column).data(chartValueRole);
}

QList<int> LineChart::plottedRows() const {
    QList<int> rows;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (numberAt(row, m_columns.y).isValid())
            rows.append(row);
    }
    return rows;
}

QPointF LineChart::pointOf(const Layout& layout, int row, int column) const {
    return layout.toPoint(numberAt(row, m_columns.x).toDouble(), numberAt(row, column).toDouble());
}

LineChart::Layout LineChart::layOut(const QRectF& area) const {
    QList<double> heights;
    if (m_reference)
        heights.append(*m_reference);
    for (const int row : plottedRows()) {
        for (const int column : {m_columns.y, m_columns.bandLow, m_columns.bandHigh}) {
            if (column >= 0)
                heights.append(numberAt(row, column).toDouble());
        }
    }
    const auto [low, high] = heights.isEmpty() ? std::ranges::minmax({0.0, 1.0}) : std::ranges::minmax(heights);
    const Axis y = m_fixedY.value_or(Axis(AxisScale::Linear, low, high));
    const Axis x(m_xScale, numberAt(0, m_columns.x).toDouble(),
                 numberAt(m_model->rowCount() - 1, m_columns.x).toDouble());

    const QFontMetricsF metrics(labelFont());
    QRectF plot = area.adjusted(rim, rim, -rim, -rim);
    if (m_xFormat)
        plot.adjust(rim, 0, -rim, -metrics.height());
    if (m_yFormat) {
        for (const double tick : y.ticks(yTickCount))
            plot.setLeft(std::max(plot.left(), area.left() + metrics.horizontalAdvance(m_yFormat(tick)) + rim + 1));
        // The lowest label is centred on the plot's foot.
        plot.setBottom(std::min(plot.bottom(), area.bottom() - metrics.ascent() + metrics.height() / 2));
    }
    return {x, y, plot};
}

void LineChart::paintAxes(QPainter& painter, const Layout& layout, const Theme& theme) const {
    const QRectF& plot = layout.plot;
    painter.setFont(labelFont());
    painter.setPen(theme.quietText);
    if (m_xFormat) {
        const int room = static_cast<int>(plot.width() / (painter.fontMetrics().height() * 3.2)) + 1;
        for (const double tick : layout.x.ticks(std::max(2, room))) {
            const qreal rightmost =
                plot.right() + 2 * rim - painter.fontMetrics().horizontalAdvance(m_xFormat(tick)) / 2.0;
            const QRectF anchor(std::min(layout.toPoint(tick, 0).x(), rightmost), plot.bottom() + dotRadius, 0, 0);
            painter.drawText(anchor, Qt::AlignHCenter | Qt::TextDontClip, m_xFormat(tick));
        }
    }
    if (m_yFormat) {
        for (const double tick : layout.y.ticks(yTickCount)) {
            const QRectF anchor(plot.x() - dotRadius - 2, layout.toPoint(1, tick).y(), 0, 0);
            painter.drawText(anchor, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, m_yFormat(tick));
        }
    }
}

} // namespace parlor
