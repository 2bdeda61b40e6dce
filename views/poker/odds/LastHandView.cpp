#include "views/poker/odds/LastHandView.h"

#include "models/poker/PokerNames.h"
#include "views/common/Controls.h"
#include "views/poker/CardPainter.h"

#include <QPainter>

namespace parlor {

LastHandView::LastHandView(const CardPainter& cards, QWidget* parent) : FeltPanel(parent), m_cards(cards) {
    setObjectName("lastHand");
    connect(&cards, &CardPainter::changed, this, qOverload<>(&QWidget::update));
}

void LastHandView::showHand(qint64 number, const CardList& hand) {
    m_hand = hand;
    m_title = hand.isEmpty() ? QString() : tr("Hand %1").arg(locale().toString(number));
    m_name = hand.isEmpty() ? tr("The next hand will lie here.") : PokerNames::of(HandValue::of(CardSet(hand)));
    setAccessibleName(m_name);
    setAccessibleDescription(PokerNames::of(hand));
    update();
}

void LastHandView::paintEvent(QPaintEvent* event) {
    FeltPanel::paintEvent(event);
    QPainter painter(this);
    const QRectF inside = rect().adjusted(16, 14, -16, -14);
    const int line = fontMetrics().height();
    painter.setPen(Qt::white);
    painter.drawText(inside, Qt::AlignHCenter, m_title);
    painter.setFont(strongFont(font(), 1.15));
    painter.drawText(inside.adjusted(0, inside.height() - 2.5 * line, 0, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_name);
    if (!m_hand.isEmpty())
        paintCards(painter, inside.adjusted(0, 1.5 * line, 0, -2.7 * line));
}

void LastHandView::paintCards(QPainter& painter, const QRectF& area) const {
    // Each card may cover all of the one before but its corner index.
    constexpr qreal leastShowing = 0.38;
    const auto gaps = static_cast<qreal>(m_hand.size() - 1);
    const qreal width = std::min(area.height() * CardPainter::aspect, area.width() / (1 + leastShowing * gaps));
    const qreal step = std::min(width * 1.08, (area.width() - width) / gaps);
    QRectF card(0, 0, width, width / CardPainter::aspect);
    card.moveCenter(area.center() - QPointF(step * gaps / 2, 0));
    for (const Card face : m_hand) {
        CardPainter::paintShadow(painter, card);
        m_cards.paintFace(painter, card, face);
        card.translate(step, 0);
    }
}

} // namespace parlor
