#pragma once

#include "models/connect4/Connect4Game.h"
#include "views/connect4/board/BoardBanner.h"

namespace parlor {

/// What the Connect Four page says about a game as it stands.
class Connect4Texts {
    Q_DECLARE_TR_FUNCTIONS(Connect4Texts)

public:
    explicit Connect4Texts(const Connect4Game& game) : m_game(game) {}

    QString heading() const;
    QString keyHints() const;
    /// Who made the move that led to this position, and what it was.
    QString lastMove() const;
    /// Empty while the position shown is not the end of the game.
    BoardBanner resultBanner() const;
    BoardBanner tallyBanner() const;
    /// In Markdown, with the variant being played first.
    QString help() const;

private:
    QString turnHeading() const;
    static QString recordOf(const Player& player);

    const Connect4Game& m_game;
};

} // namespace parlor
