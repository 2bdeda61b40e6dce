#include "views/common/print/PaperView.h"

#include "views/common/style/Theme.h"

#include <QPainter>

namespace parlor {

PaperView::PaperView(QWidget* parent) : QWidget(parent) {
    setMinimumSize(300, 300);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PaperView::showPages(const QPageLayout& sheet, const Pages& pages, int first, int count) {
    m_sheet = sheet;
    m_pages = pages;
    m_first = first;
    m_count = count;
    m_painted = {};
    update();
}

void PaperView::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatio(); m_painted.size() != pixels) {
        m_painted = QPixmap(pixels);
        m_painted.setDevicePixelRatio(devicePixelRatio());
        m_painted.fill(Qt::transparent);
        QPainter painter(&m_painted);
        if (m_count > 0)
            paintSheets(painter);
    }
    QPainter(this).drawPixmap(0, 0, m_painted);
}

void PaperView::paintSheets(QPainter& painter) const {
    const QRectF paper = m_sheet.fullRectPixels(pixelsPerInch());
    const QRectF room = m_sheet.paintRectPixels(pixelsPerInch());
    const int columns = std::min(m_count, m_pages.columns);
    const int rows = (m_count + columns - 1) / columns;
    const QSizeF cell = paper.size() + QSizeF(16, 16);
    const QSizeF all(cell.width() * columns, cell.height() * rows);
    const qreal scale = std::min(width() / all.width(), height() / all.height());

    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate((width() - all.width() * scale) / 2, (height() - all.height() * scale) / 2);
    painter.scale(scale, scale);
    for (int place = 0; place < m_count; ++place) {
        const int row = place / columns;
        painter.save();
        painter.translate(8 + (place % columns) * cell.width(), 8 + row * cell.height());
        painter.fillRect(paper, Theme::light().paper);
        painter.setPen(QPen(Theme::light().paperEdge, 0));
        painter.drawRect(paper);
        painter.setClipRect(paper);
        painter.translate(room.topLeft());
        painter.setPen(Theme::light().text);
        m_pages.paint(painter, m_first + place);
        painter.restore();
    }
}

} // namespace parlor
