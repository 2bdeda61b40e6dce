#pragma once

#include "views/charts/ChartView.h"

namespace parlor {

class FigureTable;

/// `font`, made smaller until `lines` of a name like "QQs" fit a cell.
QFont fontForCells(const QFont& font, const QSizeF& cell, int lines);

/// One of EquityTables' rows of cards or kinds as a grid of 13 columns. A cell is filled as high as its equity, in
/// green above an even share and red below, and framed if its card turns the tables.
class EquityMap : public ChartView {
    Q_OBJECT

public:
    explicit EquityMap(FigureTable& table, QWidget* parent = nullptr);

    void setEvenShare(double share);
    QSize minimumSizeHint() const override { return {160, 60}; }

protected:
    void paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const override;
    QModelIndex indexIn(const QRectF& area, const QPointF& point) const override;
    QRectF rectIn(const QRectF& area, const QModelIndex& index) const override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    QSizeF cellSize(const QRectF& area) const;

    const FigureTable& m_table;
    double m_evenShare = 0.5;
};

} // namespace parlor
