#pragma once

#include "views/charts/Axis.h"
#include "views/charts/ChartView.h"

namespace parlor {

/// An upright range with a dot on it for each row of a model, across a dashed level that the ranges should hold.
class RangeChart : public ChartView {
    Q_OBJECT

public:
    struct Columns {
        int value;
        int low;
        int high;
        int alert; ///< a row whose value here is true is drawn thicker, in the warning colour
    };

    RangeChart(QAbstractItemModel* model, Columns columns, AxisFormat format, QWidget* parent = nullptr);

    void setReference(double level);
    /// Keeps room for so many rows, so that those that are there hold still as more come.
    void setRowsExpected(int rows);

    QSize minimumSizeHint() const override { return {160, 70}; }

protected:
    void paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const override;
    QModelIndex indexIn(const QRectF& area, const QPointF& point) const override;
    QRectF rectIn(const QRectF& area, const QModelIndex& index) const override;

private:
    double numberAt(int row, int column) const;
    Axis valueAxis() const;
    /// The first row's share of `area`; the others follow it to the right.
    QRectF firstLane(const QRectF& area) const;

    Columns m_columns;
    AxisFormat m_format;
    double m_reference = 0;
    int m_rowsExpected = 1;
};

} // namespace parlor
