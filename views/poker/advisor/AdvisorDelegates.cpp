#include "views/poker/advisor/AdvisorDelegates.h"

#include "models/poker/PokerItemModel.h"
#include "models/poker/draw/PayTable.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/common/style/Theme.h"
#include "views/poker/CardPainter.h"

#include <QAbstractItemView>
#include <QSpinBox>

#include <cmath>

namespace parlor {

namespace {

void paintCellBackground(QPainter& painter, const QStyleOptionViewItem& option) {
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect, option.palette.highlight());
}

void paintCellFocus(QPainter& painter, const QStyleOptionViewItem& option) {
    if (option.state.testFlag(QStyle::State_HasFocus))
        shapes::roundedBox(painter, option.rect, 4, {}, Theme::of(option.palette).accent, 1.5);
}

} // namespace

void ChanceBarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const double length = index.data(PokerItemModel::BarRole).toDouble();
    const int textRoom = option.fontMetrics.horizontalAdvance(QStringLiteral("000.0000")) + 8;
    const qreal margin = std::round(option.rect.height() * 0.2);
    QRectF bar = QRectF(option.rect).adjusted(8, margin, -textRoom, -margin);
    if (length <= 0 || bar.width() <= 0)
        return;
    bar.setWidth(std::max(1.5, bar.width() * length));
    painter->fillRect(
        bar, withAlpha(Theme::of(option.palette).accent, option.state.testFlag(QStyle::State_Selected) ? 1 : 0.55));
}

void ChanceTintDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const double chance = index.data(PokerItemModel::NumberRole).toDouble();
    const Theme& theme = Theme::of(option.palette);
    painter->save();
    paintCellBackground(*painter, option);
    shapes::roundedBox(*painter, option.rect.adjusted(1, 1, -1, -1), 4,
                       withAlpha(theme.accent, 0.42 * std::sqrt(chance)));
    painter->setFont(option.font);
    painter->setPen(chance > 0 ? theme.text : theme.quietText);
    painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
    paintCellFocus(*painter, option);
    painter->restore();
}

KeptCardsDelegate::KeptCardsDelegate(const CardPainter& cards, QAbstractItemView* view)
    : QStyledItemDelegate(view), m_cards(cards) {
    connect(&cards, &CardPainter::changed, view, qOverload<>(&QWidget::update));
}

void KeptCardsDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const unsigned places = index.data(PokerItemModel::NumberRole).toUInt();
    if (places == 0) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    paintCellBackground(*painter, option);
    const QVariantList hand = index.data(PokerItemModel::CardRole).toList();
    const int step = std::min((option.rect.width() - 6) / PokerHand::fullSize, textUnit() * 7 / 4);
    for (int place = 0; place < hand.size(); ++place) {
        // Wider than high, so that the rank and the suit stand side by side.
        const int height = std::min(option.rect.height() - 4, (step - 2) * 7 / 8);
        const QRectF card(option.rect.x() + 4 + place * step, option.rect.y() + (option.rect.height() - height) / 2.0,
                          step - 2, height);
        if ((places >> place & 1) != 0)
            m_cards.paintFace(*painter, card, Card::fromIndex(hand[place].toInt()));
        else
            shapes::roundedBox(*painter, QRectF(-2, -2, 4, 4).translated(card.center()), 2,
                               Theme::of(option.palette).line);
    }
    paintCellFocus(*painter, option);
}

void PayDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (index.flags().testFlag(Qt::ItemIsEditable)) {
        const Theme& theme = Theme::of(option.palette);
        shapes::roundedBox(*painter, option.rect.adjusted(0, 1, 0, -1), 4, theme.window, theme.line);
    }
    QStyledItemDelegate::paint(painter, option, index);
}

QWidget* PayDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                   const QModelIndex& index) const {
    auto* editor = new QSpinBox(parent);
    editor->setRange(0, PayTable::maxPay);
    editor->setButtonSymbols(QAbstractSpinBox::NoButtons);
    editor->setAlignment(Qt::AlignRight);
    editor->setAccessibleName(index.siblingAtColumn(0).data().toString());
    return editor;
}

void PayDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                       const QModelIndex& /*index*/) const {
    QRect room = option.rect.adjusted(0, -2, 4, 2);
    room.setLeft(std::min(room.left(), room.right() - editor->sizeHint().width()));
    editor->setGeometry(room);
}

} // namespace parlor
