#include "views/guess/StarRow.h"

#include "models/guess/Halving.h"
#include "views/common/controls/Controls.h"
#include "views/guess/GuessWording.h"

#include <QPainter>

namespace parlor {

namespace {

QPolygonF starAround(const QPointF& centre, qreal radius) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star.append(centre + QLineF::fromPolar(corner % 2 == 0 ? radius : radius / 2, 90 + 36 * corner).p2());
    return star;
}

} // namespace

StarRow::StarRow(QWidget* parent) : QWidget(parent) {
    setObjectName("stars");
    const int side = textUnit() * 5 / 2;
    setFixedSize(halving::mostStars * side, side);
    m_filling.setKeyValues({{0, 0.0}, {1, 1.0}});
    m_filling.setDuration(380);
    connect(&m_filling, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void StarRow::setStars(int stars) {
    setAccessibleName(GuessWording::stars(stars));
    if (std::exchange(m_stars, stars) != stars && isVisible() && animationsEnabled(*this))
        m_filling.start();
    update();
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const qreal filled =
        m_stars * (m_filling.state() == QAbstractAnimation::Running ? m_filling.currentValue().toReal() : 1);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int place = 0; place < halving::mostStars; ++place) {
        const QPointF centre((place + 0.5) * height(), 0.53 * height());
        const qreal radius = 0.46 * height();
        painter.setPen(QPen(blend(theme.card, theme.quietText, 0.6), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(starAround(centre, radius));
        if (filled > place) {
            painter.setPen(QPen(theme.yellowDisc.darker(130), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(theme.yellowDisc);
            painter.drawPolygon(starAround(centre, radius * std::min(1.0, filled - place)));
        }
    }
}

} // namespace parlor
