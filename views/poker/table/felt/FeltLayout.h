#pragma once

#include <QList>
#include <QRectF>

namespace parlor {

/// Where everything lies on a table of a given size. The person sits at the bottom, and the seats follow clockwise.
struct FeltLayout {
    struct Seat {
        QRectF plate; ///< with the name and the stack
        QRectF card;  ///< the middle one of the five
        QPointF bet;  ///< the foot of the pile of chips
        QPointF button;
        QRectF note; ///< for the name of a hand that was shown
    };

    /// `lineHeight` is that of the window's ordinary text.
    FeltLayout(const QSizeF& size, int seatCount, qreal lineHeight);

    /// The person's cards lie side by side; another player's overlap unless they are `spread`.
    QRectF cardRect(int seat, int place, bool spread) const;

    qreal scale;     ///< 1 in a window of the usual size
    qreal textScale; ///< text shrinks less than pictures do
    qreal lift;      ///< how far a marked card rises
    qreal chipWidth;
    QRectF felt;
    QRectF middle; ///< free for words
    QPointF pot;   ///< the foot of its piles
    QList<Seat> seats;

private:
    Seat placeComputer(const QRectF& stage, const QPointF& anchor, qreal line) const;
};

} // namespace parlor
