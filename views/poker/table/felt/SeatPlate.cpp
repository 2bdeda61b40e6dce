#include "views/poker/table/felt/SeatPlate.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/BadgePainter.h"
#include "views/common/style/StyleShapes.h"
#include "views/common/style/Theme.h"

namespace parlor {

SeatPlate::SeatPlate(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
}

void SeatPlate::showPlayer(const QString& name, const QString& detail, Look look) {
    m_name = name;
    m_detail = detail;
    m_look = look;
    setText(name + " · " + detail);
    update();
}

void SeatPlate::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const QFontMetrics strong(strongFont(font()));
    const bool isOneLine = width() > 6 * height();
    const int badgeSide = isOneLine ? height() - 6 : height() / 2 + 1;
    const int badgeRoom = m_badge ? badgeSide + 5 : 0;
    const int nameWidth = badgeRoom + strong.horizontalAdvance(m_name);
    const int room = width() - 8 - (isOneLine ? nameWidth + 16 : 0);
    const QString whole = isOneLine ? " · " + m_detail : m_detail;
    const QFont detailFont = fontThatFits(font(), whole, room);
    const QString detail = QFontMetrics(detailFont).elidedText(whole, Qt::ElideRight, room + 4);

    QRect box = rect();
    QRect nameRect((width() - nameWidth) / 2, 3, nameWidth, badgeSide);
    QRect detailRect = box.adjusted(0, height() / 2 + 2, 0, -2);
    if (isOneLine) {
        const int detailWidth = QFontMetrics(detailFont).horizontalAdvance(detail);
        nameRect = {(width() - nameWidth - detailWidth) / 2, 0, nameWidth, height()};
        detailRect = {nameRect.right() + 1, 0, detailWidth, height()};
        box = (nameRect | detailRect).adjusted(-12, 0, 12, 0);
    }

    QPainter painter(this);

    const QColor border = m_look == Look::Winner   ? theme.yellowDisc
                          : m_look == Look::OnTurn ? theme.turnRing
                                                   : QColor();
    shapes::roundedBox(painter, box, shapes::controlRadius, theme.plate, border, 2);
    painter.setPen(m_look == Look::Folded ? theme.foldedOnPlate : theme.onFelt);
    painter.setFont(detailFont);
    painter.drawText(detailRect, Qt::AlignCenter | Qt::TextDontClip, detail);
    painter.setFont(strongFont(font()));
    painter.drawText(nameRect.adjusted(badgeRoom, 0, 0, 0), Qt::AlignCenter | Qt::TextDontClip, m_name);
    if (m_badge) {
        painter.setOpacity(m_look == Look::Folded ? 0.55 : 1);
        paintBadge(painter, QRect(nameRect.topLeft(), QSize(badgeSide, nameRect.height())), *m_badge);
    }
}

} // namespace parlor
