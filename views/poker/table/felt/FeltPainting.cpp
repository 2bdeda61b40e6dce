#include "views/poker/table/felt/FeltPainting.h"

#include "views/common/style/StyleShapes.h"

#include <QPainterPath>
#include <QRadialGradient>

namespace parlor::feltPainting {

void table(QPainter& painter, const FeltLayout& layout, const Theme& theme) {
    const qreal rail = 12 * layout.scale;
    const qreal radius = 0.45 * std::min(layout.felt.width(), layout.felt.height());
    const auto inset = [&layout](qreal by) { return layout.felt.adjusted(by, by, -by, -by); };
    shapes::roundedBox(painter, layout.felt, radius, theme.rail);

    QRadialGradient light(layout.felt.center(), 0.6 * layout.felt.width());
    light.setColorAt(0, theme.litFelt);
    light.setColorAt(1, theme.felt.darker(112));
    QPainterPath cloth;
    cloth.addRoundedRect(inset(rail), radius - rail, radius - rail);
    painter.fillPath(cloth, light);
    shapes::roundedBox(painter, inset(2.4 * rail), radius - 2.4 * rail, {}, withAlpha(theme.onFelt, 0.09), 1.5);
}

void chip(QPainter& painter, const TablePiece& piece, const Theme& theme) {
    const QColor color = std::array{theme.board.lighter(125), theme.redDisc, theme.yellowDisc}.at(piece.seat % 3);
    const qreal thickness = 0.13 * piece.rect.width();
    const QRectF top = piece.rect.adjusted(0, 0, 0, -thickness);
    painter.setPen(QPen(color.darker(220), 0.6));
    painter.setBrush(color.darker(135));
    painter.drawRoundedRect(piece.rect, top.width() / 2, top.height() / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(top);
    painter.setPen(QPen(theme.paper, 0.055 * top.width(), Qt::DotLine, Qt::SquareCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(top.center(), 0.36 * top.width(), 0.33 * top.height());
}

void dealerButton(QPainter& painter, const TablePiece& piece, const QString& letter, const Theme& theme) {
    const qreal radius = piece.rect.width() / 2;
    shapes::roundedBox(painter, piece.rect.translated(0, 1.5), radius, withAlpha(theme.shadow, 0.27));
    shapes::roundedBox(painter, piece.rect, radius, theme.paper);
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(1.2 * radius)));
    font.setWeight(QFont::Bold);
    painter.setFont(font);
    painter.setPen(theme.blackInk);
    painter.drawText(piece.rect, Qt::AlignCenter, letter);
    painter.restore();
}

void tag(QPainter& painter, const QRectF& room, const QString& text, const QColor& fill, const QColor& color) {
    const QString fitted = painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width()) - 10);
    QRectF box(0, 0, std::min<qreal>(room.width(), painter.fontMetrics().horizontalAdvance(fitted) + 18),
               room.height());
    box.moveCenter(room.center());
    shapes::roundedBox(painter, box, box.height() / 2, fill);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter, fitted);
}

} // namespace parlor::feltPainting
