#pragma once

#include "views/charts/Axis.h"
#include "views/charts/ChartView.h"
#include "views/common/style/Theme.h"

#include <QAbstractItemModel>

#include <optional>

namespace parlor {

class ChartPoints;

/// A line through a model's rows, in their order, over an optional band. A row with no y value is left out.
class LineChart : public ChartView {
    Q_OBJECT

public:
    /// -1 leaves a part out.
    struct Columns {
        int x = 0;
        int y = 1;
        int bandLow = -1;
        int bandHigh = -1;
        int alert = -1; ///< a row whose value here is true gets a dot in the warning colour
    };

    LineChart(QAbstractItemModel* model, Columns columns, QWidget* parent = nullptr);

    /// An empty format leaves that axis without labels, as both are at first.
    void setXAxis(AxisScale scale, AxisFormat format);
    void setYAxis(AxisFormat format);
    /// Fixes the range of y, which else follows the data.
    void setYRange(double low, double high);
    /// A dashed level, such as the exact value.
    void setReference(std::optional<double> y);
    /// The row to ring; -1 for none.
    void setCurrentRow(int row);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {120, 60}; }

signals:
    /// By a click, or by Enter.
    void rowClicked(int row);

protected:
    void paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const override;
    QModelIndex indexIn(const QRectF& area, const QPointF& point) const override;
    QRectF rectIn(const QRectF& area, const QModelIndex& index) const override;
    void markValue(QPainter& painter, const QRectF& rect, const Theme& theme) const override;

    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    struct Layout {
        Axis x;
        Axis y;
        QRectF plot;

        QPointF toPoint(double xValue, double yValue) const;
    };

    QVariant numberAt(int row, int column) const;
    QList<int> plottedRows() const;
    QPointF pointOf(const Layout& layout, int row, int column) const;
    Layout layOut(const QRectF& area) const;
    void paintAxes(QPainter& painter, const Layout& layout, const Theme& theme) const;

    QAbstractItemModel* m_model;
    ChartPoints* m_points;
    Columns m_columns;
    AxisScale m_xScale = AxisScale::Linear;
    AxisFormat m_xFormat;
    AxisFormat m_yFormat;
    std::optional<Axis> m_fixedY;
    std::optional<double> m_reference;
    int m_currentRow = -1;
};

} // namespace parlor
