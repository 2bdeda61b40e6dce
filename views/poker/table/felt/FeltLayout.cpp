#include "views/poker/table/felt/FeltLayout.h"

#include "views/poker/CardPainter.h"

#include <algorithm>
#include <cmath>

namespace parlor {

namespace {

/// The middle of each computer's top edge, as shares of the stage.
QList<QPointF> seatAnchors(int computers) {
    switch (computers) {
    case 1: return {{0.5, 0}};
    case 2: return {{0.22, 0.02}, {0.78, 0.02}};
    case 3: return {{0, 0.25}, {0.5, 0}, {1, 0.25}};
    case 4: return {{0, 0.37}, {0.29, 0}, {0.71, 0}, {1, 0.37}};
    default: return {{0, 0.385}, {0.16, 0.05}, {0.5, 0}, {0.84, 0.05}, {1, 0.385}};
    }
}

QRectF hangingFrom(const QPointF& topMiddle, qreal width, qreal height) {
    return {topMiddle.x() - width / 2, topMiddle.y(), width, height};
}

} // namespace

FeltLayout::FeltLayout(const QSizeF& size, int seatCount, qreal lineHeight)
    : scale(std::min(size.width() / 640, size.height() / 580)),
      textScale(std::clamp(scale, 0.92, 1.5)),
      lift(18 * scale),
      chipWidth(std::max(18.0, 24 * scale)) {
    QRectF stage(0, 0, std::min(size.width(), size.height() * 1.55), std::min(size.height(), size.width() * 1.05));
    stage.moveCenter(QRectF({}, size).center());
    const qreal line = lineHeight * textScale;
    const qreal centre = stage.center().x();

    Seat person;
    person.plate = hangingFrom({centre, stage.bottom() - line - 10}, std::min(stage.width(), 22 * line), line + 10);
    const qreal cardWidth = std::round(80 * scale);
    const qreal cardHeight = std::round(cardWidth / CardPainter::aspect);
    person.card = hangingFrom({centre, person.plate.top() - 8 - cardHeight}, cardWidth, cardHeight);
    person.bet = {centre - chipWidth / 2, person.card.top() - lift - chipWidth / 4};
    person.button = person.bet - QPointF(1.4 * chipWidth, chipWidth / 4);
    seats.append(person);
    for (const QPointF& anchor : seatAnchors(seatCount - 1))
        seats.append(placeComputer(stage, anchor, line));

    felt = stage.adjusted(0, seats.last().card.height() * 0.7, 0, 0);
    felt.setBottom(person.card.top() + cardHeight * 0.8);
    pot = {centre, stage.top() + stage.height() * 0.44};
    const qreal roomBetweenSeats = stage.width() - 2 * seats.last().note.width() - 8;
    middle = hangingFrom({centre, pot.y() - 2 * line}, std::min(roomBetweenSeats, 14 * line), 6 * line);
}

FeltLayout::Seat FeltLayout::placeComputer(const QRectF& stage, const QPointF& anchor, qreal line) const {
    const qreal cardWidth = std::round(std::max(25.0, 32 * scale));
    const qreal halfSpread = 2.5 * (cardWidth + 1);
    const qreal plateWidth = std::max(7.6 * line, 140 * scale);
    const qreal margin = std::max(halfSpread, plateWidth / 2);
    const qreal x = std::clamp(stage.left() + anchor.x() * stage.width(), stage.left() + margin,
                               std::max(stage.left() + margin, stage.right() - margin));
    Seat seat;
    seat.card = hangingFrom({x, stage.top() + anchor.y() * stage.height() + 1}, cardWidth,
                            std::round(cardWidth / CardPainter::aspect));
    seat.plate = hangingFrom({x, seat.card.bottom() + 4}, plateWidth, 2 * line + 8);
    seat.note = hangingFrom({x, seat.plate.bottom() + 4}, 2 * margin, line + 4);
    const qreal inwards = (0.5 - anchor.x()) * plateWidth * 0.5;
    seat.bet = {x + inwards - chipWidth / 2, seat.plate.bottom() + 1.15 * chipWidth};
    seat.button = seat.bet - QPointF(1.4 * chipWidth, chipWidth / 4);
    return seat;
}

QRectF FeltLayout::cardRect(int seat, int place, bool spread) const {
    const QRectF& card = seats.at(seat).card;
    const qreal step = seat == 0 ? card.width() * 1.09 : spread ? card.width() + 1 : card.width() * 0.6;
    return card.translated(std::round(step) * (place - 2), 0);
}

} // namespace parlor
