#include "views/common/controls/ElidedLabel.h"

#include "views/common/controls/Controls.h"

#include <QEvent>
#include <QStylePainter>

namespace parlor {

ElidedLabel::ElidedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

int ElidedLabel::leastWholeWidth() const {
    return QFontMetrics(fontThatFits(font(), text(), 0)).horizontalAdvance(text()) + 1;
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(leastWholeWidth() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    const QRect room = contentsRect();
    QStylePainter painter(this);
    painter.setFont(fontThatFits(font(), text(), room.width() + 0.5));
    const QString shown = painter.fontMetrics().elidedText(text(), Qt::ElideRight, room.width() + 1);
    painter.drawItemText(room, static_cast<int>(alignment()), palette(), isEnabled(), shown, foregroundRole());
}

} // namespace parlor
