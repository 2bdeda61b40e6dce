#include "views/poker/advisor/HeldCardsView.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/poker/CardPainter.h"

#include <cmath>

namespace parlor {

HeldCardsView::HeldCardsView(QAbstractItemModel* model, const CardPainter& cards, QWidget* parent)
    : CardGrid(model, cards, parent) {
    setCurrentIndex(model->index(0, 0));
    m_dealing.setDuration(280);
    m_dealing.setStartValue(0.0);
    m_dealing.setEndValue(1.0);
    connect(&m_dealing, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
}

void HeldCardsView::setShadesDiscards(bool shades) {
    m_shadesDiscards = shades;
    viewport()->update();
}

void HeldCardsView::setMarksCurrent(bool marks) {
    m_marksCurrent = marks;
    viewport()->update();
}

void HeldCardsView::animateDeal() {
    m_dealing.stop();
    if (animationsEnabled(*this))
        m_dealing.start();
}

void HeldCardsView::paintCell(QPainter& painter, const Cell& cell) const {
    const Theme& theme = Theme::of(palette());
    const QFont labelFont = strongFont(font(), 0.86);
    const qreal labelHeight = QFontMetricsF(labelFont).height() + 4;
    const qreal lift = 7;
    const qreal width =
        std::min(cell.rect.width() - 8, (cell.rect.height() - labelHeight - lift - 4) * CardPainter::aspect);
    QRectF card(0, 0, std::round(width), std::round(width / CardPainter::aspect));
    card.moveCenter(cell.rect.center() + QPointF(0, (lift - labelHeight) / 2 + 1));
    card.moveTopLeft(card.topLeft().toPoint());
    const qreal radius = CardPainter::cornerRadius(card.size());

    const bool fitsStrong = QFontMetricsF(labelFont).horizontalAdvance(tr("Hold")) < cell.rect.width() - 2;
    painter.setFont(fitsStrong ? labelFont : fontThatFits(scaledFont(font(), 0.86), tr("Hold"), cell.rect.width()));
    painter.setPen(cell.isTicked ? theme.heldOnFelt : theme.quietOnFelt);
    painter.drawText(QRectF(cell.rect.x(), card.bottom(), cell.rect.width(), labelHeight), Qt::AlignCenter,
                     cell.isTicked ? tr("Hold") : QString::number(cell.column + 1));

    const qreal progress = m_dealing.state() == QAbstractAnimation::Running ? m_dealing.currentValue().toReal() : 1;
    const qreal arrival = std::clamp(2 * progress - cell.column / 4.0, 0.0, 1.0);
    card.translate(-14 * (1 - arrival), cell.isTicked ? -lift : 0);
    painter.setOpacity(arrival);
    if (cell.card) {
        CardPainter::paintShadow(painter, card);
        cards().paintFace(painter, card, *cell.card);
    }
    if (!cell.card)
        shapes::roundedBox(painter, card, radius, {}, blend(theme.felt, theme.onFelt, 0.4), 1.5);
    else if (m_shadesDiscards && !cell.isTicked)
        shapes::roundedBox(painter, card, radius, theme.discardShade);
    if (m_marksCurrent && cell.column == currentIndex().column())
        shapes::roundedBox(painter, card.adjusted(-3, -3, 3, 3), radius + 3, {}, theme.quietOnFelt, 1);
    if (cell.showsFocus)
        shapes::roundedBox(painter, card.adjusted(-3, -3, 3, 3), radius + 3, {}, theme.yellowDisc, 2);
    painter.setOpacity(1);
}

} // namespace parlor
