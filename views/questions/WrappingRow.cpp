#include "views/questions/WrappingRow.h"

namespace parlor {

WrappingRow::WrappingRow(Qt::Alignment lineAlignment) : m_lineAlignment(lineAlignment) {
    QLayout::setSpacing(6);
}

WrappingRow::~WrappingRow() {
    qDeleteAll(m_items);
}

int WrappingRow::heightForWidth(int width) const {
    int height = 0;
    for (const Line& line : linesFor(width))
        height += (height > 0 ? spacing() : 0) + line.size.height();
    return height;
}

QSize WrappingRow::sizeHint() const {
    QSize largest(0, 0);
    for (const Line& line : linesFor(0))
        largest = largest.expandedTo(line.size);
    return largest;
}

void WrappingRow::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    QPoint corner = rect.topLeft();
    for (const Line& line : linesFor(rect.width())) {
        corner.setX(rect.x() +
                    (m_lineAlignment.testFlag(Qt::AlignHCenter) ? (rect.width() - line.size.width()) / 2 : 0));
        for (QLayoutItem* item : line.items) {
            item->setGeometry(QRect(corner, item->sizeHint()));
            corner.rx() += item->sizeHint().width() + spacing();
        }
        corner.ry() += line.size.height() + spacing();
    }
}

QList<WrappingRow::Line> WrappingRow::linesFor(int width) const {
    QList<Line> lines;
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size = item->sizeHint();
        if (lines.isEmpty() || lines.last().size.width() + spacing() + size.width() > width)
            lines.emplace_back();
        Line& line = lines.last();
        line.size.rwidth() += (line.items.isEmpty() ? 0 : spacing()) + size.width();
        line.size.setHeight(std::max(line.size.height(), size.height()));
        line.items.append(item);
    }
    return lines;
}

} // namespace parlor
