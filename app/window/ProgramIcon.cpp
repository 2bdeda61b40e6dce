#include "app/window/ProgramIcon.h"

#include "views/common/style/StyleShapes.h"
#include "views/connect4/board/BoardPainting.h"

namespace parlor {

QIcon programIcon() {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    shapes::roundedBox(painter, {2, 2, 60, 60}, 13, Theme::light().board);
    for (const qreal x : {19, 45}) {
        for (const qreal y : {19, 45})
            paintDisc(painter, {x, y}, 11, x == y ? DiscColour::Red : DiscColour::Yellow, Theme::light());
    }
    painter.end();
    return picture;
}

} // namespace parlor
