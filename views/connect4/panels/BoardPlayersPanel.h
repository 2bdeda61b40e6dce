#pragma once

#include "models/connect4/Connect4Game.h"
#include "views/common/controls/Panel.h"

class QLabel;

namespace parlor {

class DiscRow;

/// The variant, and for each player their colour, name, record, streaks and kept discs.
class BoardPlayersPanel : public Panel {
    Q_OBJECT

public:
    explicit BoardPlayersPanel(const Connect4Game& game, QWidget* parent = nullptr);

private:
    struct Seat {
        QLabel* name;
        QLabel* record;
        QLabel* streak;
        DiscRow* kept;
    };

    Seat addSeat(DiscColour colour);
    void refresh();

    const Connect4Game& m_game;
    std::array<Seat, 2> m_seats;
};

} // namespace parlor
