#pragma once

#include "views/charts/ChartView.h"

namespace parlor {

class FigureTable;

/// A bar for each row of EquityTables::players: wins, then ties, with a tick at the equity, under those three numbers.
class EquityBars : public ChartView {
    Q_OBJECT

public:
    explicit EquityBars(FigureTable& players, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override { return {160, 40}; }

protected:
    void paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const override;
    QModelIndex indexIn(const QRectF& area, const QPointF& point) const override;
    QRectF rectIn(const QRectF& area, const QModelIndex& index) const override;

private:
    void paintPlayer(QPainter& painter, const QRectF& lane, int player, const Theme& theme) const;

    const FigureTable& m_players;
};

} // namespace parlor
