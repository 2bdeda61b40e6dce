#pragma once

#include "models/connect4/Connect4Game.h"

#include <QWidget>

class QSlider;

namespace parlor {

/// Sets how quickly computers move. It shows, with pause, step and speed, only while two of them play each other.
class PaceBar : public QWidget {
    Q_OBJECT

public:
    PaceBar(Connect4Game& game, QWidget& parent);

    /// For the page's menu.
    QList<QAction*> commands() const { return {m_pause, m_step}; }

private:
    void refresh();

    Connect4Game& m_game;
    QAction* m_pause;
    QAction* m_step;
    QSlider* m_speed;
};

} // namespace parlor
