#pragma once

#include <QRectF>

namespace parlor {

/// Which part of a diagram a view shows, and how large.
class DiagramCamera {
public:
    enum class Framing {
        Readable, ///< all of it, but never too small to read
        Whole,
        Chosen, ///< as the person has zoomed and moved it
    };

    qreal zoom() const { return m_zoom; }
    /// Where the diagram's corner lies in the view.
    QPointF origin() const { return m_origin; }
    QRectF toView(const QRectF& rect) const { return {m_origin + rect.topLeft() * m_zoom, rect.size() * m_zoom}; }
    QPointF toDiagram(const QPointF& point) const { return (point - m_origin) / m_zoom; }

    void setFraming(Framing framing);
    void setSizes(QSizeF view, QSizeF diagram);
    /// Puts a point of the diagram at a point of the view, as far as the framing allows.
    void pin(const QPointF& inDiagram, const QPointF& inView);
    /// Moves no further than it must.
    void bringIntoSight(const QRectF& rect);

    /// These two make the framing the person's own.
    void zoomBy(qreal factor, const QPointF& about);
    void panBy(const QPointF& distance);

private:
    qreal zoomThatFits() const;
    void settle();

    Framing m_framing = Framing::Readable;
    QSizeF m_view{1, 1};
    QSizeF m_diagram{1, 1};
    qreal m_zoom = 1;
    QPointF m_origin;
};

} // namespace parlor
