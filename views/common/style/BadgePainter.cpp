#include "views/common/style/BadgePainter.h"

#include "views/common/style/AnimalFaces.h"

#include <QPainter>

#include <array>

namespace parlor {

QColor colourOf(BadgeColour colour) {
    static constexpr std::array<QRgb, Badge::colourCount> colours{0x4a7fe8, 0x3fa565, 0xf5a04c, 0x9270dc,
                                                                  0x27a9b3, 0xee7fb0, 0xf3cb45, 0xdd5257};
    return colours.at(static_cast<std::size_t>(colour));
}

void paintBadge(QPainter& painter, const QRectF& rect, Badge badge) {
    const qreal scale = std::min(rect.width(), rect.height()) / 100;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(scale, scale);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(badge.colour));
    painter.drawEllipse(QPointF(), 50, 50);
    paintAnimalFace(painter, badge.animal);
    painter.restore();
}

QIcon badgeIcon(Badge badge) {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintBadge(painter, picture.rect(), badge);
    painter.end();
    QIcon icon(picture);
    // Else a selected badge is tinted, and its colour cannot be told.
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

BadgeLabel::BadgeLabel(int side, QWidget* parent) : QWidget(parent) {
    setFixedSize(side, side);
}

void BadgeLabel::setBadge(Badge badge) {
    m_badge = badge;
    update();
}

void BadgeLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBadge(painter, rect(), m_badge);
}

} // namespace parlor
