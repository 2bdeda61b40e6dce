#pragma once

#include <QColor>
#include <QList>
#include <QRectF>

class QWidget;

namespace parlor {

/// A run of letters as a widget really painted it. Places are in the coordinates of the window.
struct DrawnText {
    const QWidget* widget;
    QString text;
    QRectF box;     ///< about what the ink covers
    QRectF visible; ///< the part of the window that the widget could paint on
    QColor color;

    QString describe() const;
};

/// Paints `window`, and lists all its text but what lies hidden under a card, or scrolled out of sight.
QList<DrawnText> textDrawnIn(QWidget& window);

} // namespace parlor
