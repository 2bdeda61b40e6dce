#include "views/common/controls/WrappingRow.h"

#include <QWidget>

namespace parlor {

namespace {

/// A button gives up this much of its padding before it goes to the next line.
constexpr int sparePadding = 16;

int squeezedWidth(const QLayoutItem& item) {
    return std::max(item.sizeHint().width() - sparePadding, item.widget()->minimumWidth());
}

} // namespace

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
    // The narrowest row that takes no more lines shares the buttons out evenly, and leaves none alone.
    int narrowest = rect.width();
    const qsizetype lineCount = linesFor(narrowest).size();
    while (narrowest > sparePadding && linesFor(narrowest - sparePadding).size() == lineCount)
        narrowest -= sparePadding;
    for (const Line& line : linesFor(narrowest)) {
        int spare = 0;
        for (const QLayoutItem* item : line.items)
            spare += item->sizeHint().width() - squeezedWidth(*item);
        const int granted = std::clamp(rect.width() - line.size.width(), 0, spare);
        const int unused = rect.width() - line.size.width() - granted;
        corner.setX(rect.x() + (m_lineAlignment.testFlag(Qt::AlignHCenter) ? unused / 2 : 0));
        for (QLayoutItem* item : line.items) {
            const int least = squeezedWidth(*item);
            const int width = least + (item->sizeHint().width() - least) * granted / std::max(1, spare);
            item->setGeometry(QRect(corner, QSize(width, item->sizeHint().height())));
            corner.rx() += width + spacing();
        }
        corner.ry() += line.size.height() + spacing();
    }
}

QList<WrappingRow::Line> WrappingRow::linesFor(int width) const {
    QList<Line> lines;
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size(squeezedWidth(*item), item->sizeHint().height());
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
