#include "views/poker/odds/LastHandView.h"

#include "models/poker/PokerNames.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/Theme.h"
#include "views/poker/CardPainter.h"

#include <QPainter>

#include <cmath>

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
    const QRectF inside = rect().adjusted(14, 12, -14, -6);
    const int line = fontMetrics().height();
    painter.setPen(Theme::of(palette()).onFelt);
    painter.drawText(inside, Qt::AlignHCenter, m_title);
    painter.setFont(strongFont(font(), 1.15));
    painter.drawText(inside.adjusted(0, inside.height() - 2.5 * line, 0, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_name);
    if (!m_hand.isEmpty())
        paintCards(painter, inside.adjusted(0, 1.5 * line, 0, -2.6 * line));
}

void LastHandView::paintCards(QPainter& painter, const QRectF& area) const {
    constexpr qreal gap = 7;
    const int count = static_cast<int>(m_hand.size());
    const int inFirstRow = (count + 1) / 2;
    const qreal width =
        std::floor(std::min((area.height() - gap) / 2 * CardPainter::aspect, (area.width() + gap) / inFirstRow - gap));
    QRectF card(0, 0, width, std::round(width / CardPainter::aspect));
    for (int place = 0; place < count; ++place) {
        const bool isInFirstRow = place < inFirstRow;
        const qreal column = isInFirstRow ? place - (inFirstRow - 1) / 2.0 : place - (inFirstRow + count - 1) / 2.0;
        card.moveCenter(area.center() +
                        QPointF(column * (width + gap), (isInFirstRow ? -0.5 : 0.5) * (card.height() + gap)));
        CardPainter::paintShadow(painter, card);
        m_cards.paintFace(painter, card, m_hand[place]);
    }
}

} // namespace parlor
