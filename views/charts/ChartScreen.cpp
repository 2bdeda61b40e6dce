#include "views/charts/ChartScreen.h"

#include "views/charts/ChartView.h"
#include "views/common/Page.h"
#include "views/common/controls/Controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace parlor {

ChartScreen::ChartScreen(ChartView& chart) : QWidget(&chart, Qt::Window), m_chart(chart) {
    setObjectName("chartScreen");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(chart.accessibleName());
    setAccessibleName(chart.accessibleName());
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setGeometry(chart.screen()->geometry());
    // A chart in a dialog takes none of the commands of the page behind it.
    for (QWidget* outer = &chart; !outer->isWindow(); outer = outer->parentWidget()) {
        if (const auto* page = qobject_cast<Page*>(outer))
            addActions(page->menuActions(Page::Menu::Game));
    }
    connect(&chart, &ChartView::pictureChanged, this, qOverload<>(&QWidget::update));
}

bool ChartScreen::event(QEvent* event) {
    // Esc leaves the screen, even where the page has a use for it.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        event->accept();
    return QWidget::event(event);
}

void ChartScreen::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(m_chart.palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    painter.scale(zoom(), zoom());
    const QRectF sheet = QRectF({}, QSizeF(size()) / zoom()).adjusted(28, 20, -28, -10);
    const qreal footHeight = 2.0 * m_chart.fontMetrics().height() + 10;
    m_chartArea = m_chart.paintTitled(painter, sheet.adjusted(0, 0, 0, -footHeight), theme);
    m_chart.paintPointer(painter, m_chartArea, m_pointedAt, theme);

    const QString words = m_chart.wordsFor(m_pointedAt).replace(u'\n', QStringLiteral(" · "));
    painter.setFont(m_chart.font());
    painter.setPen(words.isEmpty() ? theme.quietText : theme.text);
    painter.drawText(sheet.adjusted(0, sheet.height() - footHeight, 0, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     words.isEmpty() ? tr("The arrow keys show the values · Esc goes back") : words);
}

void ChartScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_F11) {
        close();
        return;
    }
    QKeyEvent passed(event->type(), event->key(), event->modifiers(), event->text());
    QCoreApplication::sendEvent(&m_chart, &passed);
    if (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown)
        pointAt(m_chart.currentIndex());
}

void ChartScreen::mouseMoveEvent(QMouseEvent* event) {
    pointAt(m_chart.valueAt(m_chartArea, event->position() / zoom()));
}

qreal ChartScreen::zoom() const {
    return std::max(1.0, std::min(width() / 48.0, height() / 30.0) / textUnit());
}

void ChartScreen::pointAt(const QModelIndex& index) {
    m_pointedAt = index;
    setAccessibleDescription(m_chart.wordsFor(index));
    update();
}

} // namespace parlor
