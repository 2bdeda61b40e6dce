#include "views/poker/CardGrid.h"

#include "models/poker/PokerItemModel.h"
#include "views/common/style/StyleShapes.h"
#include "views/common/style/Theme.h"
#include "views/poker/CardPainter.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace parlor {

CardGrid::CardGrid(QAbstractItemModel* model, const CardPainter& cards, QWidget* parent)
    : QuietView(parent), m_cards(cards) {
    QTableView::setModel(model);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    connect(&cards, &CardPainter::changed, viewport(), qOverload<>(&QWidget::update));
}

void CardGrid::toggle(const QModelIndex& index) {
    setCurrentIndex(index);
    const bool isTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    model()->setData(index, isTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

void CardGrid::paintCell(QPainter& painter, const Cell& cell) const {
    const Theme& theme = Theme::of(palette());
    const QRectF card = cell.rect.adjusted(1.5, 1.5, -1.5, -1.5);
    const qreal radius = CardPainter::cornerRadius(card.size());
    m_cards.paintFace(painter, card, *cell.card);
    if (cell.isTicked)
        shapes::roundedBox(painter, cell.rect, radius + 1.5, theme.pickTint, theme.cardBack, 3);
    if (cell.showsFocus)
        shapes::roundedBox(painter, cell.rect, radius + 1.5, {}, theme.yellowDisc.darker(110), 2.5);
}

void CardGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    // Stretched cells differ by a pixel, which would be enough to give some cards another style of face.
    const QSize size(viewport()->width() / model()->columnCount(), viewport()->height() / model()->rowCount());
    for (int row = 0; row < model()->rowCount(); ++row) {
        for (int column = 0; column < model()->columnCount(); ++column) {
            const QModelIndex index = model()->index(row, column);
            const QVariant card = index.data(PokerItemModel::CardRole);
            paintCell(painter,
                      {QRect(visualRect(index).topLeft(), size), column,
                       card.isValid() ? std::optional(Card::fromIndex(card.toInt())) : std::nullopt,
                       index.data(Qt::CheckStateRole).toInt() == Qt::Checked, showsFocus && index == currentIndex()});
        }
    }
}

void CardGrid::keyPressEvent(QKeyEvent* event) {
    // Qt takes only Tab as a sign that the keyboard is in use.
    if (event->key() == Qt::Key_Space || (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_Down))
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
    QTableView::keyPressEvent(event);
    viewport()->update();
}

void CardGrid::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        toggle(indexAt(event->position().toPoint()));
}

} // namespace parlor
