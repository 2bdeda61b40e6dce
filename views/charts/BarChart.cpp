#include "views/charts/BarChart.h"

#include "views/common/controls/Controls.h"

#include <QPainter>

#include <cmath>
#include <limits>

namespace parlor {

namespace {

constexpr qreal labelGap = 9;

} // namespace

BarChart::BarChart(Columns columns, Qt::Orientation orientation, QWidget* parent)
    : ChartView(columns.value, parent), m_columns(columns), m_upright(orientation == Qt::Vertical) {}

void BarChart::setScale(AxisScale scale) {
    m_scale = scale;
    redraw();
}

void BarChart::setAxisFormat(AxisFormat format) {
    m_format = std::move(format);
    redraw();
}

void BarChart::paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const {
    if (barCount() == 0)
        return;
    const Layout layout = layOut(area);
    painter.setFont(labelFont());
    paintGrid(painter, layout, theme);
    for (int row = 0; row < barCount(); ++row)
        paintBar(painter, layout, row, theme);
    if (m_columns.curve >= 0)
        paintCurve(painter, layout, theme);
    painter.setPen(theme.text);
    paintLabels(painter, area, layout.plot);
}

QModelIndex BarChart::indexIn(const QRectF& area, const QPointF& point) const {
    const QRectF plot = layOut(area).plot;
    const qreal share = m_upright ? (point.x() - plot.x()) / plot.width() : (point.y() - plot.y()) / plot.height();
    return share >= 0 && share < 1 ? model()->index(static_cast<int>(share * barCount()), m_columns.value)
                                   : QModelIndex();
}

QRectF BarChart::rectIn(const QRectF& area, const QModelIndex& index) const {
    return lane(layOut(area).plot, index.row());
}

qreal BarChart::leastLines() const {
    // Each of a dozen bars or fewer should keep its label, in the smallest letters.
    return m_upright ? ChartView::leastLines() : 1.4 + 0.72 * std::clamp(barCount(), 5, 12);
}

double BarChart::numberAt(int row, int column) const {
    return column < 0 ? 0 : model()->index(row, column).data(chartValueRole).toDouble();
}

QString BarChart::labelAt(int row) const {
    return model()->index(row, m_columns.label).data().toString();
}

qreal BarChart::widestLabel(const QFontMetricsF& metrics) const {
    qreal width = 0;
    for (int row = 0; row < barCount(); ++row)
        width = std::max(width, metrics.horizontalAdvance(labelAt(row)));
    return width;
}

Axis BarChart::valueAxis() const {
    double least = std::numeric_limits<double>::max();
    double most = 0;
    for (int row = 0; row < barCount(); ++row) {
        for (const int column :
             {m_columns.value, m_columns.mark, m_columns.second, m_columns.secondMark, m_columns.curve}) {
            const double value = numberAt(row, column);
            least = value > 0 ? std::min(least, value) : least;
            most = std::max(most, value);
        }
    }
    // The axis starts below the least value, whose bar would else have no length.
    return m_scale == AxisScale::Logarithmic && most > 0 ? Axis(m_scale, least * 0.9, most)
                                                         : Axis(AxisScale::Linear, 0, most);
}

BarChart::Layout BarChart::layOut(const QRectF& area) const {
    const QFontMetricsF metrics(labelFont());
    const auto widest = [&](const QList<double>& values) {
        qreal width = 0;
        for (const double value : values)
            width = std::max(width, metrics.horizontalAdvance(m_format(value)));
        return width;
    };
    QRectF plot = area.adjusted(0, 0, 0, -metrics.height() - labelGap / 2);
    if (m_upright) {
        plot.setTop(plot.top() + metrics.height() / 2);
        const int room = std::clamp(static_cast<int>(plot.height() / metrics.height() / 1.5), 2, 6);
        const Axis axis = valueAxis().rounded(room);
        const QList<double> ticks = axis.ticks(room + 1);
        plot.setLeft(plot.left() + widest(ticks) + labelGap);
        return {axis, ticks, plot};
    }
    // The first label may be higher than its lane.
    plot.setTop(plot.top() + std::max(0.0, metrics.capHeight() + 2 - plot.height() / barCount()) / 2);
    const Axis axis = valueAxis().rounded(8);
    const qreal tickWidth = widest(axis.ticks(9));
    plot.adjust(std::min(widestLabel(metrics) + 1, area.width() * 0.5) + labelGap, 0, -tickWidth / 2, 0);
    return {axis, axis.ticks(std::clamp(static_cast<int>(plot.width() / (tickWidth + labelGap)) + 1, 2, 9)), plot};
}

QRectF BarChart::lane(const QRectF& plot, int row) const {
    const qreal size = (m_upright ? plot.width() : plot.height()) / barCount();
    return m_upright ? QRectF(plot.x() + row * size, plot.y(), size, plot.height())
                     : QRectF(plot.x(), plot.y() + row * size, plot.width(), size);
}

void BarChart::paintGrid(QPainter& painter, const Layout& layout, const Theme& theme) const {
    const QRectF& plot = layout.plot;
    painter.setPen(theme.quietText);
    for (const double tick : layout.ticks) {
        const qreal position = layout.axis.position(tick);
        if (m_upright) {
            const qreal y = std::round(plot.bottom() - position * plot.height());
            painter.fillRect(QRectF(plot.x(), y, plot.width(), 1), theme.line);
            painter.drawText(QRectF(plot.x() - labelGap, y, 0, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             m_format(tick));
        } else {
            const qreal x = std::round(plot.x() + position * plot.width());
            painter.fillRect(QRectF(x, plot.y(), 1, plot.height()), theme.line);
            painter.drawText(QRectF(x, plot.bottom() + labelGap / 2, 0, 0), Qt::AlignHCenter | Qt::TextDontClip,
                             m_format(tick));
        }
    }
}

void BarChart::paintBar(QPainter& painter, const Layout& layout, int row, const Theme& theme) const {
    const QRectF full = lane(layout.plot, row);
    const qreal pixel = 1 / (m_upright ? full.height() : full.width());
    // `middle` and `thickness` are shares of the lane's width.
    const auto paintOne = [&](int column, int markColumn, qreal middle, qreal thickness, const QColor& fill) {
        const auto stretch = [&](qreal from, qreal to, qreal width) {
            const qreal side = middle - width / 2;
            if (m_upright)
                return QRectF(full.x() + full.width() * side, full.bottom() - to * full.height(), full.width() * width,
                              (to - from) * full.height());
            return QRectF(full.x() + from * full.width(), full.y() + full.height() * side, (to - from) * full.width(),
                          full.height() * width);
        };
        if (const double value = numberAt(row, column); value > 0)
            painter.fillRect(stretch(0, std::max(pixel, layout.axis.position(value)), thickness), fill);
        if (const double mark = numberAt(row, markColumn); mark > 0) {
            const qreal position = layout.axis.position(mark);
            painter.fillRect(stretch(position - pixel, position + pixel, thickness * 1.3), theme.text);
        }
    };
    const QColor fill = selectionModel()->isRowSelected(row) ? theme.accent : inkOf(ChartSign::Bar, theme);
    if (m_columns.second < 0)
        return paintOne(m_columns.value, m_columns.mark, 0.5, m_columns.curve < 0 ? 0.68 : 0.86, fill);
    paintOne(m_columns.second, m_columns.secondMark, 0.72, 0.3, inkOf(ChartSign::SecondBar, theme));
    paintOne(m_columns.value, m_columns.mark, 0.35, 0.42, fill);
}

void BarChart::paintCurve(QPainter& painter, const Layout& layout, const Theme& theme) const {
    QPolygonF points;
    for (int row = 0; row < barCount(); ++row) {
        const QRectF full = lane(layout.plot, row);
        const qreal position = layout.axis.position(numberAt(row, m_columns.curve));
        points.append(m_upright ? QPointF(full.center().x(), full.bottom() - position * full.height())
                                : QPointF(full.x() + position * full.width(), full.center().y()));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inkOf(ChartSign::Curve, theme), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
}

void BarChart::paintLabels(QPainter& painter, const QRectF& area, const QRectF& plot) const {
    const QRectF first = lane(plot, 0);
    // In a low chart the labels first get smaller.
    const qreal shrinking =
        m_upright ? 1 : std::clamp(std::floor(first.height()) / QFontInfo(labelFont()).pixelSize(), 0.83, 1.0);
    painter.setFont(scaledFont(labelFont(), shrinking));
    const QFontMetricsF metrics(painter.font());
    // Where labels would collide, only every second or third bar gets one.
    const qreal crowding = m_upright ? (widestLabel(metrics) + labelGap) / first.width()
                                     : 0.95 * QFontInfo(painter.font()).pixelSize() / first.height();
    int stride = static_cast<int>(std::ceil(std::clamp<qreal>(crowding, 1, barCount())));
    // Labels that are numbers stay round at every fifth bar.
    if (m_upright && stride > 2)
        stride = (stride + 4) / 5 * 5;
    for (int row = 0; row < barCount(); row += stride) {
        const QPointF centre = lane(plot, row).center();
        if (m_upright) {
            const qreal x = std::min(centre.x(), area.right() - metrics.horizontalAdvance(labelAt(row)) / 2);
            painter.drawText(QRectF(x, plot.bottom() + labelGap / 2, 0, 0), Qt::AlignHCenter | Qt::TextDontClip,
                             labelAt(row));
        } else {
            const QRectF box(area.x(), centre.y(), plot.x() - labelGap - area.x(), 0);
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             metrics.elidedText(labelAt(row), Qt::ElideRight, box.width()));
        }
    }
}

} // namespace parlor
