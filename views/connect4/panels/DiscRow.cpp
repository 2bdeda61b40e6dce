#include "views/connect4/panels/DiscRow.h"

#include "views/connect4/board/BoardPainting.h"

namespace parlor {

namespace {

constexpr int discRowGap = 2;

} // namespace

DiscRow::DiscRow(DiscColour colour, int diameter, QWidget* parent)
    : QWidget(parent), m_colour(colour), m_diameter(diameter) {
    setAccessibleName(colour == DiscColour::Red ? tr("Red") : tr("Yellow"));
    setDiscs(1, 1);
}

void DiscRow::setDiscs(int held, int places) {
    m_held = held;
    m_places = places;
    setFixedSize(places * (m_diameter + discRowGap), m_diameter + discRowGap);
    update();
}

void DiscRow::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const qreal radius = m_diameter / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int place = 0; place < m_places; ++place) {
        const QPointF centre((place + 0.5) * (m_diameter + discRowGap), height() / 2.0);
        if (place < m_held) {
            paintDisc(painter, centre, radius, m_colour, theme);
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.line);
            painter.drawEllipse(centre, radius - 1, radius - 1);
        }
    }
}

} // namespace parlor
