#include "views/poker/equity/RangeGrid.h"

#include "models/poker/PokerItemModel.h"
#include "views/common/style/StyleShapes.h"
#include "views/poker/equity/EquityMap.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace parlor {

namespace {

bool isWholeKind(const QModelIndex& index) {
    return index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
}

} // namespace

RangeGrid::RangeGrid(QAbstractItemModel* model, QWidget* parent) : QuietView(parent) {
    QTableView::setModel(model);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
}

void RangeGrid::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(viewport());
    painter.setFont(fontForCells(font(), visualRect(model()->index(0, 0)).size(), 1));
    for (int row = 0; row < model()->rowCount(); ++row) {
        for (int column = 0; column < model()->columnCount(); ++column) {
            const QModelIndex index = model()->index(row, column);
            const QRectF cell = visualRect(index);
            const double held = index.data(PokerItemModel::BarRole).toDouble();
            shapes::roundedBox(painter, cell, 2, held == 1 ? theme.accent : row == column ? theme.line : theme.window);
            if (held > 0 && held < 1)
                shapes::roundedBox(painter, cell, 2, theme.selection, theme.accent);
            painter.setPen(held == 1 ? theme.onAccent : theme.text);
            painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, index.data().toString());
        }
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        shapes::roundedBox(painter, visualRect(currentIndex()), 2, {}, theme.yellowDisc.darker(110), 2);
}

void RangeGrid::keyPressEvent(QKeyEvent* event) {
    // Qt takes only Tab as a sign that the keyboard is in use.
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    const QModelIndex before = currentIndex();
    if (event->key() == Qt::Key_Space) {
        m_paint = isWholeKind(before) ? Qt::Unchecked : Qt::Checked;
        paintKind(before);
    } else {
        QTableView::keyPressEvent(event);
        if (event->modifiers().testFlag(Qt::ShiftModifier) && currentIndex() != before) {
            m_paint = isWholeKind(before) ? Qt::Checked : Qt::Unchecked;
            paintKind(currentIndex());
        }
    }
    viewport()->update();
}

void RangeGrid::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    m_lastPoint = event->position().toPoint();
    m_paint = isWholeKind(indexAt(m_lastPoint)) ? Qt::Unchecked : Qt::Checked;
    paintKind(indexAt(m_lastPoint));
}

void RangeGrid::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    // A quick pointer jumps over cells.
    const QPoint from = std::exchange(m_lastPoint, event->position().toPoint());
    const int steps = 1 + (m_lastPoint - from).manhattanLength() / std::max(1, rowHeight(0));
    for (int step = 1; step <= steps; ++step)
        paintKind(indexAt(from + (m_lastPoint - from) * step / steps));
}

void RangeGrid::paintKind(const QModelIndex& index) {
    if (!index.isValid())
        return;
    setCurrentIndex(index);
    model()->setData(index, m_paint, Qt::CheckStateRole);
}

} // namespace parlor
