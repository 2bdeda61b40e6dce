#pragma once

#include "views/common/print/Printout.h"

#include <QPainter>
#include <QTimer>

#include <memory>

class QPagedPaintDevice;

namespace parlor {

/// Paints pages on a printer or into a PDF, one in each turn of the event loop, so that the window stays alive.
class PageRun : public QObject {
    Q_OBJECT

public:
    /// Paints the pages from `first` to `last` on `device`, which it keeps until it is destroyed.
    PageRun(std::shared_ptr<QPagedPaintDevice> device, Pages pages, int first, int last);

signals:
    void progressed(int pagesDone, int pagesInAll);
    void finished(bool succeeded);

private:
    void paintNext();

    std::shared_ptr<QPagedPaintDevice> m_device;
    Pages m_pages;
    int m_first;
    int m_last;
    int m_next;
    QPainter m_painter;
    QTimer m_timer;
};

} // namespace parlor
