#pragma once

#include "models/poker/Card.h"

#include <QCache>
#include <QObject>
#include <QPixmap>

#include <optional>

class QAction;

namespace parlor {

/// Paints cards from paths, sharp at any size and pixel ratio, and keeps the pictures. A card that is too small for its
/// corner index shows one large rank and suit. All of poker's pages share one painter.
class CardPainter : public QObject {
    Q_OBJECT

public:
    /// A card's width over its height.
    static constexpr qreal aspect = 5.0 / 7;

    explicit CardPainter(QObject* parent = nullptr);

    /// The checkable menu command that makes clubs green and diamonds blue.
    QAction* fourColoursAction() const { return m_fourColours; }

    void paintFace(QPainter& painter, const QRectF& rect, Card card) const { paint(painter, rect, card); }
    void paintBack(QPainter& painter, const QRectF& rect) const { paint(painter, rect, std::nullopt); }
    static void paintJoker(QPainter& painter, const QRectF& rect);
    /// Goes under a card that lies on felt.
    static void paintShadow(QPainter& painter, const QRectF& rect);
    static qreal cornerRadius(const QSizeF& size);

signals:
    /// Whatever shows cards should paint them again.
    void changed();

private:
    void paint(QPainter& painter, const QRectF& rect, std::optional<Card> card) const;
    QPixmap picture(const QSize& pixels, qreal pixelRatio, std::optional<Card> card) const;
    QColor inkOf(Card::Suit suit) const;

    QAction* m_fourColours;
    mutable QCache<quint64, QPixmap> m_pictures;
};

} // namespace parlor
