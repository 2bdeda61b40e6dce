#pragma once

#include "models/connect4/Connect4Setup.h"

namespace parlor {

/// A game that a person has won against an opponent on the ladder.
struct LadderWin {
    QString person;
    int rung = 0;
    bool wasHelped = false; ///< such a win moves nobody up
    /// The same person's first game on the rung above, if this win leads there.
    std::optional<Connect4Setup> next;

    /// Nothing for any other game.
    static std::optional<LadderWin> in(const SavedConnect4Game& game);
};

/// The first person of `setup`, or else `stranger`, starts against the rung's opponent, in the same variant.
Connect4Setup setupOnRung(Connect4Setup setup, int rung, const QString& stranger = {});

} // namespace parlor
