#include "views/records/players/PlayerPicker.h"

#include "models/records/GameRecord.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/BadgePainter.h"
#include "views/common/style/StyleShapes.h"

#include <QKeyEvent>
#include <QMenu>

namespace parlor {

PlayerPicker::PlayerPicker(QMenu& players, QWidget* parent) : QPushButton(parent) {
    setObjectName("playerPicker");
    setAccessibleDescription(tr("Opens the list of players"));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
    // A button's own menu would wait in a nested event loop.
    connect(this, &QPushButton::clicked, &players, [this, &players] {
        players.popup(mapToGlobal(plate().bottomLeft()));
        players.setActiveAction(players.defaultAction());
    });
}

void PlayerPicker::setPlayer(const Person& player) {
    m_player = player;
    setAccessibleName(tr("Playing now: %1").arg(PlayerName{player.name}.shown()));
    setToolTip(plainToolTip(accessibleName() + " (F4)"));
    update();
}

QSize PlayerPicker::sizeHint() const {
    return {0, 2 * textUnit() + 26};
}

void PlayerPicker::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QStyleOptionButton option;
    initStyleOption(&option);
    QPainter painter(this);
    painter.fillRect(width() - 1, 0, 1, height(), theme.line);

    const QColor colour = colourOf(m_player.badge.colour);
    const bool showsFocus = shapes::showsFocus(option);
    shapes::roundedBox(painter, plate(), 12, blend(theme.card, colour, underMouse() ? 0.26 : 0.16),
                       showsFocus ? theme.accent : blend(theme.card, colour, 0.55), showsFocus ? 2 : 1);
    const int side = plate().height() - 12;
    paintBadge(painter, QRect(plate().left() + 7, plate().top() + 6, side, side), m_player.badge);
    shapes::arrow(painter, QPointF(plate().right() - 12, plate().center().y() + 1), Qt::DownArrow, theme.quietText);

    const QRect room = plate().adjusted(side + 15, 0, -21, 0);
    const QString name = PlayerName{m_player.name}.shown();
    painter.setFont(fontThatFits(strongFont(font(), 1.1), name, room.width()));
    painter.setPen(theme.text);
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
}

void PlayerPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Down)
        click();
    else
        QPushButton::keyPressEvent(event);
}

} // namespace parlor
