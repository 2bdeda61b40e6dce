#include "views/poker/table/SeatPlate.h"

#include "views/common/Controls.h"
#include "views/common/StyleShapes.h"
#include "views/poker/table/FeltPainting.h"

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
    const bool isOneLine = height() < 2 * fontMetrics().height();
    const QString detail =
        fontMetrics().elidedText(isOneLine ? " · " + m_detail : m_detail, Qt::ElideRight,
                                 width() - 8 - (isOneLine ? strong.horizontalAdvance(m_name) + 16 : 0));
    QRect box = rect();
    QRect nameRect = box.adjusted(0, 4, 0, -height() / 2);
    QRect detailRect = box.adjusted(0, height() / 2, 0, -4);
    if (isOneLine) {
        const int nameWidth = strong.horizontalAdvance(m_name);
        const int detailWidth = fontMetrics().horizontalAdvance(detail);
        nameRect = {(width() - nameWidth - detailWidth) / 2, 0, nameWidth, height()};
        detailRect = {nameRect.right() + 1, 0, detailWidth, height()};
        box = (nameRect | detailRect).adjusted(-12, 0, 12, 0);
    }

    QPainter painter(this);
    const QColor ground = feltPainting::ground(theme);
    const QColor border = m_look == Look::Winner   ? theme.yellowDisc
                          : m_look == Look::OnTurn ? Theme::dark().accent
                                                   : QColor();
    shapes::roundedBox(painter, box, shapes::controlRadius, ground, border, 2);
    painter.setPen(blend(feltPainting::ink(theme), ground, m_look == Look::Folded ? 0.4 : 0));
    painter.drawText(detailRect, Qt::AlignCenter | Qt::TextDontClip, detail);
    painter.setFont(strongFont(font()));
    painter.drawText(nameRect, Qt::AlignCenter | Qt::TextDontClip, m_name);
}

} // namespace parlor
