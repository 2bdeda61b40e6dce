#include "views/common/print/PageRun.h"

#include <QPagedPaintDevice>
#include <QPicture>

namespace parlor {

PageRun::PageRun(std::shared_ptr<QPagedPaintDevice> device, Pages pages, int first, int last)
    : m_device(std::move(device)), m_pages(std::move(pages)), m_first(first), m_last(last), m_next(first) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &PageRun::paintNext);
    m_timer.start();
}

void PageRun::paintNext() {
    if (!(m_next == m_first ? m_painter.begin(m_device.get()) : m_device->newPage())) {
        emit finished(false);
        return;
    }
    const auto paint = [this](QPainter& painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        m_pages.paint(painter, m_next);
        painter.restore();
    };
    if (m_device->logicalDpiX() == pixelsPerInch()) {
        paint(m_painter);
    } else {
        // A recording has the screen's resolution, and is played at the printer's with lines and letters in step.
        QPicture recording;
        QPainter recorder(&recording);
        paint(recorder);
        recorder.end();
        m_painter.drawPicture(0, 0, recording);
    }
    emit progressed(++m_next - m_first, m_last - m_first + 1);
    if (m_next <= m_last)
        m_timer.start();
    else
        emit finished(m_painter.end());
}

} // namespace parlor
