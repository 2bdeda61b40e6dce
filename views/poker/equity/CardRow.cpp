#include "views/poker/equity/CardRow.h"

#include "models/poker/PokerNames.h"
#include "views/common/style/StyleShapes.h"
#include "views/common/style/Theme.h"
#include "views/poker/CardPainter.h"

#include <cmath>

namespace parlor {

CardRow::CardRow(const CardPainter& painter, QWidget* parent) : QWidget(parent), m_painter(painter) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&painter, &CardPainter::changed, this, qOverload<>(&QWidget::update));
}

void CardRow::setCards(const CardList& cards, int places) {
    m_cards = cards;
    m_places = std::max(places, static_cast<int>(cards.size()));
    setAccessibleName(PokerNames::of(cards));
    update();
}

void CardRow::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal filled = 0.92;
    constexpr int shortLine = 10;
    qreal step = 0;
    int perLine = 1;
    const int mostLines = (m_places + shortLine - 1) / shortLine;
    for (int lines = 1; lines <= mostLines; ++lines) {
        const int count = (m_places + lines - 1) / lines;
        const qreal fitting = std::min(1.0 * width() / count, CardPainter::aspect * height() / lines);
        if (fitting > step) {
            step = fitting;
            perLine = count;
        }
    }
    const QSizeF cell(step, step / CardPainter::aspect);
    const int lines = (m_places + perLine - 1) / perLine;
    const QPointF corner((width() - (perLine - 1 + filled) * cell.width()) / 2,
                         (height() - (lines - 1 + filled) * cell.height()) / 2);
    QPainter painter(this);
    for (int place = 0; place < m_places; ++place) {
        const int line = place / perLine;
        const QPointF offset(place % perLine * cell.width(), line * cell.height());
        const QRectF card((corner + offset).toPoint(), (cell * filled).toSize());
        if (place < m_cards.size())
            m_painter.paintFace(painter, card, m_cards[place]);
        else
            shapes::roundedBox(painter, card, CardPainter::cornerRadius(card.size()), {},
                               withAlpha(Theme::of(palette()).onFelt, 0.35));
    }
}

} // namespace parlor
