#include "views/poker/SuitShapes.h"

#include <QTransform>

namespace parlor {

namespace {

// All shapes lie between -50 and 50.

QPainterPath heartShape() {
    QPainterPath path({0, 47});
    path.cubicTo(-12, 29, -49, 6, -49, -19);
    path.cubicTo(-49, -50, -9, -54, 0, -24);
    path.cubicTo(9, -54, 49, -50, 49, -19);
    path.cubicTo(49, 6, 12, 29, 0, 47);
    return path;
}

QPainterPath diamondShape() {
    QPainterPath path({0, -50});
    path.quadTo(17, -22, 40, 0);
    path.quadTo(17, 22, 0, 50);
    path.quadTo(-17, 22, -40, 0);
    path.quadTo(-17, -22, 0, -50);
    return path;
}

QPainterPath stemShape() {
    QPainterPath path({3, 0});
    path.quadTo(3, 36, 18, 49);
    path.lineTo(-18, 49);
    path.quadTo(-3, 36, -3, 0);
    path.closeSubpath();
    return path;
}

QPainterPath spadeShape() {
    QPainterPath path({0, -50});
    path.cubicTo(12, -32, 45, -14, 45, 9);
    path.cubicTo(45, 35, 11, 39, 0, 15);
    path.cubicTo(-11, 39, -45, 35, -45, 9);
    path.cubicTo(-45, -14, -12, -32, 0, -50);
    path.addPath(stemShape());
    return path;
}

QPainterPath clubShape() {
    QPainterPath path = stemShape();
    for (const QPointF leaf : {QPointF(0, -27), QPointF(-26, 10), QPointF(26, 10)})
        path.addEllipse(leaf, 22, 22);
    path.addEllipse({0, 0}, 12, 12);
    return path;
}

} // namespace

QPainterPath suitShape(Card::Suit suit, const QPointF& centre, qreal size) {
    constexpr std::array shapes{clubShape, diamondShape, heartShape, spadeShape};
    QPainterPath shape = shapes[suit]();
    shape.setFillRule(Qt::WindingFill);
    return QTransform::fromTranslate(centre.x(), centre.y()).scale(size / 100, size / 100).map(shape);
}

} // namespace parlor
