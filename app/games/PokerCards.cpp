#include "app/games/PokerCards.h"

#include "views/poker/CardPainter.h"

#include <QAction>
#include <QWidget>

namespace parlor {

const CardPainter& cardPainterOf(QWidget& window, Settings& settings) {
    auto* painter = window.findChild<CardPainter*>({}, Qt::FindDirectChildrenOnly);
    if (!painter) {
        painter = new CardPainter(&window);
        rememberTick(painter->fourColoursAction(), settings, "poker/fourColours");
    }
    return *painter;
}

void rememberTick(QAction* action, Settings& settings, const char* key) {
    const Setting<bool> setting{key, action->isChecked()};
    action->setChecked(settings.get(setting));
    QObject::connect(action, &QAction::toggled, &settings,
                     [&settings, setting](bool isOn) { settings.set(setting, isOn); });
}

} // namespace parlor
