#include "views/charts/BarChart.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"

#include <cmath>
#include <limits>

namespace parlor {

namespace {

constexpr qreal labelGap = 9;

} // namespace

BarChart::BarChart(Columns columns, Qt::Orientation orientation, QWidget* parent)
    : ChartView(columns.value, parent), m_columns(columns), m_upright(orientation == Qt::Vertical) {}

void BarChart::setModel(QAbstractItemModel* newModel) {
    QTableView::setModel(newModel);
    // Any one value can move the axis, and so every bar.
    const auto repaint = [this] { viewport()->update(); };
    connect(newModel, &QAbstractItemModel::dataChanged, this, repaint);
    connect(newModel, &QAbstractItemModel::rowsInserted, this, repaint);
    connect(newModel, &QAbstractItemModel::rowsRemoved, this, repaint);
}

void BarChart::setScale(AxisScale scale) {
    m_scale = scale;
    viewport()->update();
}

void BarChart::setAxisFormat(AxisFormat format) {
    m_format = std::move(format);
    viewport()->update();
}

void BarChart::paintChart(QPainter& painter, const QRectF& area, const Theme& theme) const {
    if (barCount() == 0)
        return;
    const Layout layout = layOut(area);
    painter.setFont(labelFont());
    paintGrid(painter, layout, theme);
    for (int row = 0; row < barCount(); ++row)
        paintBar(painter, layout, row, theme);
    painter.setPen(theme.text);
    paintLabels(painter, area, layout.plot);
}

QModelIndex BarChart::indexAt(const QPoint& point) const {
    if (barCount() == 0)
        return {};
    const QRectF plot = layOut(viewport()->rect()).plot;
    const qreal share = m_upright ? (point.x() - plot.x()) / plot.width() : (point.y() - plot.y()) / plot.height();
    return share >= 0 && share < 1 ? model()->index(static_cast<int>(share * barCount()), m_columns.value)
                                   : QModelIndex();
}

QRect BarChart::visualRect(const QModelIndex& index) const {
    return index.isValid() ? lane(layOut(viewport()->rect()).plot, index.row()).toAlignedRect() : QRect();
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(viewport());
    paintChart(painter, viewport()->rect(), theme);
    if (showsFocus())
        shapes::roundedBox(painter, visualRect(currentIndex()), 3, {}, theme.accent, 1.5);
}

double BarChart::valueAt(int row, int column) const {
    return column < 0 ? 0 : model()->index(row, column).data(chartValueRole).toDouble();
}

QString BarChart::labelAt(int row) const {
    return model()->index(row, m_columns.label).data().toString();
}

QFont BarChart::labelFont() const {
    return scaledFont(font(), 0.86);
}

Axis BarChart::valueAxis() const {
    double least = std::numeric_limits<double>::max();
    double most = 0;
    for (int row = 0; row < barCount(); ++row) {
        for (const double value : {valueAt(row, m_columns.value), valueAt(row, m_columns.mark)}) {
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
    qreal labelWidth = 0;
    for (int row = 0; row < barCount(); ++row)
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(labelAt(row)));
    const Axis axis = valueAxis().rounded(8);
    const qreal tickWidth = widest(axis.ticks(9));
    plot.adjust(std::min(labelWidth + 1, area.width() * 0.4) + labelGap, 0, -tickWidth / 2, 0);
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
    // The stretch of the lane between two positions of the axis, `thickness` of the lane wide.
    const auto stretch = [&](qreal from, qreal to, qreal thickness) {
        const qreal spare = (1 - thickness) / 2;
        if (m_upright)
            return QRectF(full.x() + full.width() * spare, full.bottom() - to * full.height(), full.width() * thickness,
                          (to - from) * full.height());
        return QRectF(full.x() + from * full.width(), full.y() + full.height() * spare, (to - from) * full.width(),
                      full.height() * thickness);
    };
    const qreal pixel = 1 / (m_upright ? full.height() : full.width());
    const QColor fill = withAlpha(theme.accent, selectionModel()->isRowSelected(row) ? 1 : 0.55);
    if (const double value = valueAt(row, m_columns.value); value > 0)
        painter.fillRect(stretch(0, std::max(pixel, layout.axis.position(value)), 0.68), fill);
    if (const double mark = valueAt(row, m_columns.mark); mark > 0) {
        const qreal position = layout.axis.position(mark);
        painter.fillRect(stretch(position - pixel, position + pixel, 0.9), theme.text);
    }
}

void BarChart::paintLabels(QPainter& painter, const QRectF& area, const QRectF& plot) const {
    const QRectF first = lane(plot, 0);
    // In a low chart the labels first get smaller.
    const qreal shrinking =
        m_upright ? 1 : std::clamp(std::floor(first.height()) / QFontInfo(labelFont()).pixelSize(), 0.83, 1.0);
    painter.setFont(scaledFont(labelFont(), shrinking));
    const QFontMetricsF metrics(painter.font());
    // Where labels would collide, only every second or third bar gets one.
    const qreal crowding = m_upright ? (metrics.horizontalAdvance(labelAt(barCount() - 1)) + labelGap) / first.width()
                                     : 0.95 * QFontInfo(painter.font()).pixelSize() / first.height();
    const int stride = static_cast<int>(std::ceil(std::clamp<qreal>(crowding, 1, barCount())));
    for (int row = 0; row < barCount(); row += stride) {
        const QPointF centre = lane(plot, row).center();
        if (m_upright) {
            painter.drawText(QRectF(centre.x(), plot.bottom() + labelGap / 2, 0, 0),
                             Qt::AlignHCenter | Qt::TextDontClip, labelAt(row));
        } else {
            const QRectF box(area.x(), centre.y(), plot.x() - labelGap - area.x(), 0);
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             metrics.elidedText(labelAt(row), Qt::ElideRight, box.width()));
        }
    }
}

} // namespace parlor
