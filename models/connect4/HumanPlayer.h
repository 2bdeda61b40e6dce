#pragma once

#include "models/connect4/Player.h"

namespace parlor {

/// A person at the keyboard or the mouse.
class HumanPlayer : public Player {
    Q_OBJECT

public:
    using Player::Player;

    void beginTurn(const MoveHistory& /*history*/) override { m_isAsked = true; }
    void endTurn() override { m_isAsked = false; }

    /// Signals the move, if it is this player's turn.
    void choose(BoardMove move) {
        if (m_isAsked)
            emit moveChosen(move);
    }

private:
    bool m_isAsked = false;
};

} // namespace parlor
