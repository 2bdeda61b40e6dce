#pragma once

#include "views/common/style/Theme.h"

#include <QFont>
#include <QList>
#include <QRectF>

class QPainter;

namespace parlor {

/// The marks that charts are made of.
enum class ChartSign { Bar, SecondBar, Tick, Curve, Line, Dashes, Band, Alert };

QColor inkOf(ChartSign sign, const Theme& theme);

struct LegendEntry {
    ChartSign sign;
    QString meaning;
};

/// What tells a reader how to read a chart: the titles of its axes, and its legend. A chart too small to spare the room
/// goes without them.
struct ChartKey {
    QString across;
    QString up;
    QList<LegendEntry> legend;
    /// In lines of text, what the chart itself needs before the key gets any.
    qreal leastLines = 5;

    /// What is left of `area` for the chart itself.
    QRectF plotArea(const QRectF& area, const QFont& font) const;
    void paint(QPainter& painter, const QRectF& area, const QFont& font, const Theme& theme) const;
};

} // namespace parlor
