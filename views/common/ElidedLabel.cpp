#include "views/common/ElidedLabel.h"

#include "views/common/Controls.h"

#include <QEvent>
#include <QStylePainter>

namespace parlor {

ElidedLabel::ElidedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    const QRect room = contentsRect();
    const bool fits = fontMetrics().horizontalAdvance(text()) <= room.width();
    const QString shown = fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, room.width());
    QStylePainter(this).drawItemText(room, static_cast<int>(alignment()), palette(), isEnabled(), shown,
                                     foregroundRole());
}

} // namespace parlor
