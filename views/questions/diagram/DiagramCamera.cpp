#include "views/questions/diagram/DiagramCamera.h"

#include <algorithm>

namespace parlor {

namespace {

constexpr qreal viewMargin = 12;

} // namespace

void DiagramCamera::setFraming(Framing framing) {
    m_framing = framing;
    setSizes(m_view, m_diagram);
}

void DiagramCamera::setSizes(QSizeF view, QSizeF diagram) {
    constexpr qreal leastReadableZoom = 0.75;
    m_view = view.expandedTo({4 * viewMargin, 4 * viewMargin});
    m_diagram = diagram;
    if (m_framing != Framing::Chosen)
        m_zoom = std::clamp(zoomThatFits(), m_framing == Framing::Whole ? 0 : leastReadableZoom, 1.0);
    settle();
}

void DiagramCamera::pin(const QPointF& inDiagram, const QPointF& inView) {
    m_origin = inView - inDiagram * m_zoom;
    settle();
}

void DiagramCamera::bringIntoSight(const QRectF& rect) {
    const QRectF shown = toView(rect);
    const auto shift = [](qreal low, qreal high, qreal room) {
        return std::max(viewMargin - low, std::min(0.0, room - viewMargin - high));
    };
    m_origin += QPointF(shift(shown.left(), shown.right(), m_view.width()),
                        shift(shown.top(), shown.bottom(), m_view.height()));
    settle();
}

void DiagramCamera::zoomBy(qreal factor, const QPointF& about) {
    constexpr qreal mostZoom = 3;
    const QPointF fixed = toDiagram(about);
    m_framing = Framing::Chosen;
    m_zoom = std::clamp(m_zoom * factor, std::min({zoomThatFits(), m_zoom, 0.4}), mostZoom);
    pin(fixed, about);
}

void DiagramCamera::panBy(const QPointF& distance) {
    m_framing = Framing::Chosen;
    m_origin += distance;
    settle();
}

qreal DiagramCamera::zoomThatFits() const {
    return std::min((m_view.width() - 2 * viewMargin) / m_diagram.width(),
                    (m_view.height() - 2 * viewMargin) / m_diagram.height());
}

void DiagramCamera::settle() {
    const auto settled = [this](qreal start, qreal length, qreal room) {
        if (m_framing == Framing::Chosen) {
            const qreal keptInSight = std::min(length, room / 4);
            return std::clamp(start, keptInSight - length, room - keptInSight);
        }
        const qreal leastStart = room - viewMargin - length;
        return leastStart >= viewMargin ? (room - length) / 2 : std::clamp(start, leastStart, viewMargin);
    };
    m_origin = {settled(m_origin.x(), m_diagram.width() * m_zoom, m_view.width()),
                settled(m_origin.y(), m_diagram.height() * m_zoom, m_view.height())};
}

} // namespace parlor
