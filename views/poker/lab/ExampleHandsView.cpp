#include "views/poker/lab/ExampleHandsView.h"

#include "models/poker/PokerNames.h"
#include "views/poker/CardPainter.h"

#include <QPainter>

#include <cmath>

namespace parlor {

ExampleHandsView::ExampleHandsView(const CardPainter& cards, QWidget* parent) : FeltPanel(parent), m_cards(cards) {
    setObjectName("exampleHands");
    setAccessibleName(tr("Example hands"));
    connect(&cards, &CardPainter::changed, this, qOverload<>(&QWidget::update));
}

void ExampleHandsView::showHands(const QList<DealtHand>& hands) {
    m_hands = hands;
    QStringList said;
    for (const DealtHand& hand : hands)
        said.append(PokerNames::of(hand.cards) + QString(", " + tr("joker")).repeated(hand.jokers));
    setAccessibleDescription(said.join(u"; "));
    update();
}

void ExampleHandsView::paintHands(QPainter& painter, const QRectF& area) const {
    if (m_hands.isEmpty())
        return;
    constexpr qreal gap = 4;
    const auto cardsInHand = static_cast<int>(m_hands.front().cards.size()) + m_hands.front().jokers;
    // Half a card's room parts the hands.
    const qreal places = static_cast<qreal>(m_hands.size()) * (cardsInHand + 0.5) - 0.5;
    const qreal width = std::floor(std::min(area.height() * CardPainter::aspect, (area.width() + gap) / places - gap));
    QRectF card(0, 0, width, std::round(width / CardPainter::aspect));
    card.moveCenter(area.center() - QPointF((places - 1) * (width + gap) / 2, 0));
    for (const DealtHand& hand : m_hands) {
        for (int place = 0; place < cardsInHand; ++place) {
            if (place < hand.cards.size())
                m_cards.paintFace(painter, card, hand.cards[place]);
            else
                CardPainter::paintJoker(painter, card);
            card.translate(width + gap, 0);
        }
        card.translate((width + gap) / 2, 0);
    }
}

void ExampleHandsView::paintEvent(QPaintEvent* event) {
    FeltPanel::paintEvent(event);
    QPainter painter(this);
    paintHands(painter, rect().adjusted(14, 12, -14, -12));
}

} // namespace parlor
