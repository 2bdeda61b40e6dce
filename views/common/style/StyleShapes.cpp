#include "views/common/style/StyleShapes.h"

#include "views/common/style/Theme.h"

#include <algorithm>

namespace parlor::shapes {

void roundedBox(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill, const QColor& border,
                qreal borderWidth) {
    const qreal inset = border.isValid() ? borderWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border, borderWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush(Qt::NoBrush));
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    painter.restore();
}

void arrow(QPainter& painter, const QPointF& centre, Qt::ArrowType direction, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.rotate(direction == Qt::UpArrow      ? 180
                   : direction == Qt::LeftArrow  ? 90
                   : direction == Qt::RightArrow ? -90
                                                 : 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{-4, -2.5}, {4, -2.5}, {0, 3}}));
    painter.restore();
}

void tick(QPainter& painter, const QPointF& centre, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-4, 0.5}, {-1.3, 3.2}, {4, -3.2}}).translated(centre));
    painter.restore();
}

bool showsFocus(const QStyleOption& option) {
    return option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange);
}

void button(QPainter& painter, const QStyleOption& option, bool primary, bool flat) {
    const Theme& theme = Theme::of(option.palette);
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool filled = primary && enabled;
    const bool pressed = option.state.testFlag(QStyle::State_Sunken);
    const bool hovered = enabled && option.state.testFlag(QStyle::State_MouseOver);
    QColor fill = filled ? theme.accent : option.state.testFlag(QStyle::State_On) ? theme.selection : theme.card;
    fill = blend(fill, theme.text, pressed ? 0.14 : hovered ? 0.06 : 0);
    if (!flat || pressed || hovered)
        roundedBox(painter, option.rect, controlRadius, fill, filled || flat ? QColor() : theme.line);
    if (showsFocus(option) && filled)
        roundedBox(painter, option.rect.adjusted(2, 2, -2, -2), controlRadius - 2, {}, theme.onAccent, 1.5);
    else if (showsFocus(option))
        roundedBox(painter, option.rect, controlRadius, {}, theme.accent, 2);
}

void field(QPainter& painter, const QStyleOption& option) {
    const Theme& theme = Theme::of(option.palette);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    roundedBox(painter, option.rect, controlRadius, theme.card, focused ? theme.accent : theme.line, focused ? 2 : 1);
}

void checkIndicator(QPainter& painter, const QStyleOption& option, bool round) {
    const Theme& theme = Theme::of(option.palette);
    const bool on = option.state.testFlag(QStyle::State_On);
    const QColor ink = option.state.testFlag(QStyle::State_Enabled) ? theme.accent : theme.quietText;
    const QRectF box = option.rect;
    roundedBox(painter, box, round ? box.width() / 2 : 4, on ? ink : theme.card, on ? QColor() : theme.quietText);
    if (on && round)
        roundedBox(painter, QRectF(-3, -3, 6, 6).translated(box.center()), 3, theme.onAccent);
    else if (on)
        tick(painter, box.center(), theme.onAccent);
}

void progressBar(QPainter& painter, const QStyleOptionProgressBar& option) {
    const Theme& theme = Theme::of(option.palette);
    QRectF track(option.rect.x(), option.rect.center().y() - 1, option.rect.width(), 4);
    roundedBox(painter, track, 2, theme.line);
    const qreal span = static_cast<qreal>(option.maximum) - option.minimum;
    // A bar with no range stands for work of unknown length.
    track.setWidth(span > 0 ? track.width() * std::max(0, option.progress - option.minimum) / span : track.width());
    roundedBox(painter, track, 2, span > 0 ? theme.accent : blend(theme.accent, theme.line, 0.5));
}

void slider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle) {
    const Theme& theme = Theme::of(option.palette);
    const QPointF centre = QRectF(handle).center();
    const QColor ink = option.state.testFlag(QStyle::State_Enabled) ? theme.accent : theme.quietText;
    QRectF track(option.rect.x(), centre.y() - 2, option.rect.width(), 4);
    roundedBox(painter, track, 2, theme.line);
    track.setRight(centre.x());
    roundedBox(painter, track, 2, ink);
    roundedBox(painter, QRectF(-7, -7, 14, 14).translated(centre), 7, ink, showsFocus(option) ? theme.text : ink, 2);
}

void tab(QPainter& painter, const QStyleOption& option) {
    const Theme& theme = Theme::of(option.palette);
    const QRect pill = option.rect.adjusted(0, 0, -4, 0);
    if (option.state.testFlag(QStyle::State_Selected))
        roundedBox(painter, pill, controlRadius, theme.selection, showsFocus(option) ? theme.accent : QColor(), 2);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        roundedBox(painter, pill, controlRadius, blend(theme.window, theme.text, 0.06));
}

} // namespace parlor::shapes
