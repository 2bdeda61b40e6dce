#pragma once

#include "views/charts/Axis.h"
#include "views/charts/ChartView.h"
#include "views/common/style/Theme.h"

namespace parlor {

/// One labelled bar for each row of a model. It can share a table's selection.
class BarChart : public ChartView {
    Q_OBJECT

public:
    struct Columns {
        int label = 0;
        int value = 1;
        int mark = -1;   ///< a tick across the bar, such as the exact value; -1 for none
        int second = -1; ///< a grey bar beside the first, to compare it with
        int secondMark = -1;
        int curve = -1; ///< a line over the bars, such as the distribution that they should follow
    };

    /// `orientation` is the direction in which the bars grow.
    BarChart(Columns columns, Qt::Orientation orientation, QWidget* parent = nullptr);

    void setScale(AxisScale scale);
    void setAxisFormat(AxisFormat format);

    QSize minimumSizeHint() const override { return {160, 110}; }

protected:
    void paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const override;
    QModelIndex indexIn(const QRectF& area, const QPointF& point) const override;
    QRectF rectIn(const QRectF& area, const QModelIndex& index) const override;
    qreal leastLines() const override;

private:
    struct Layout {
        Axis axis;
        QList<double> ticks;
        QRectF plot;
    };

    int barCount() const { return model() ? model()->rowCount() : 0; }
    double numberAt(int row, int column) const;
    QString labelAt(int row) const;
    qreal widestLabel(const QFontMetricsF& metrics) const;
    Axis valueAxis() const;
    Layout layOut(const QRectF& area) const;
    QRectF lane(const QRectF& plot, int row) const;
    void paintGrid(QPainter& painter, const Layout& layout, const Theme& theme) const;
    void paintBar(QPainter& painter, const Layout& layout, int row, const Theme& theme) const;
    void paintCurve(QPainter& painter, const Layout& layout, const Theme& theme) const;
    void paintLabels(QPainter& painter, const QRectF& area, const QRectF& plot) const;

    Columns m_columns;
    bool m_upright;
    AxisScale m_scale = AxisScale::Linear;
    AxisFormat m_format = Axis::compactNumber;
};

} // namespace parlor
