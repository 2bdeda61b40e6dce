#pragma once

#include "models/common/Badge.h"

#include <QIcon>
#include <QWidget>

namespace parlor {

/// A badge looks the same in both themes.
QColor colourOf(BadgeColour colour);
/// Fills the largest circle in the middle of `rect`.
void paintBadge(QPainter& painter, const QRectF& rect, Badge badge);
QIcon badgeIcon(Badge badge);

/// A badge beside a name. It is only a picture, so it says nothing to a screen reader.
class BadgeLabel : public QWidget {
    Q_OBJECT

public:
    explicit BadgeLabel(int side, QWidget* parent = nullptr);

    void setBadge(Badge badge);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Badge m_badge;
};

} // namespace parlor
