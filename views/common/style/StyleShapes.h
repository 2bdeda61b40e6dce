#pragma once

#include <QPainter>
#include <QStyleOption>

/// The shapes from which ParlorStyle builds its controls.
namespace parlor::shapes {

constexpr qreal controlRadius = 8;

/// An invalid colour leaves that part out.
void roundedBox(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill, const QColor& border = {},
                qreal borderWidth = 1);
void arrow(QPainter& painter, const QPointF& centre, Qt::ArrowType direction, const QColor& color);
void tick(QPainter& painter, const QPointF& centre, const QColor& color);

/// Focus is shown once the keyboard is in use.
bool showsFocus(const QStyleOption& option);

void button(QPainter& painter, const QStyleOption& option, bool primary, bool flat);
void field(QPainter& painter, const QStyleOption& option);
void checkIndicator(QPainter& painter, const QStyleOption& option, bool round);
void progressBar(QPainter& painter, const QStyleOptionProgressBar& option);
void slider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
void tab(QPainter& painter, const QStyleOption& option);

} // namespace parlor::shapes
