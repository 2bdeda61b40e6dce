#include "views/poker/FeltPanel.h"

#include "views/common/style/StyleShapes.h"
#include "views/common/style/Theme.h"

namespace parlor {

void FeltPanel::paintEvent(QPaintEvent* /*event*/) {
    const QColor felt = Theme::of(palette()).felt;
    QPainter painter(this);
    shapes::roundedBox(painter, rect(), 12, felt, felt.darker(135), 3);
}

} // namespace parlor
