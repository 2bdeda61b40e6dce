#include "views/common/PageArea.h"

#include <QApplication>
#include <QLayout>
#include <QScrollBar>
#include <QStackedWidget>

namespace parlor {

PageArea::PageArea(QWidget* parent) : QScrollArea(parent), m_stack(new QStackedWidget) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    // Not setWidgetResizable(), which would scroll any page with a wrapping label to give it its preferred height.
    setWidget(m_stack);
    connect(m_stack, &QStackedWidget::currentChanged, this, &PageArea::fitPage);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*left*/, QWidget* entered) {
        // Not for a click, or the control would move away under the pointer.
        if (m_stack->isAncestorOf(entered) && QApplication::mouseButtons() == Qt::NoButton)
            ensureWidgetVisible(entered, 0, 0);
    });
}

PageArea::~PageArea() {
    // The focus moves, and the stack changes, as the children go.
    qApp->disconnect(this);
    m_stack->disconnect(this);
}

void PageArea::setLeastPageSize(const QSize& size) {
    m_leastPageSize = size;
    fitPage();
}

bool PageArea::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_stack && event->type() == QEvent::LayoutRequest)
        fitPage();
    return QScrollArea::eventFilter(watched, event);
}

void PageArea::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitPage();
}

void PageArea::fitPage() {
    const QWidget* page = m_stack->currentWidget();
    const QSize least = m_leastPageSize.expandedTo(page ? page->minimumSizeHint() : QSize());
    const int bar = verticalScrollBar()->sizeHint().width();
    const bool scrollsDown = least.height() > height() - (least.width() > width() ? bar : 0);
    const bool scrollsAcross = least.width() > width() - (scrollsDown ? bar : 0);
    m_stack->resize(least.expandedTo(size() - QSize(scrollsDown ? bar : 0, scrollsAcross ? bar : 0)));
}

} // namespace parlor
