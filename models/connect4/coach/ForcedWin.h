#pragma once

#include "models/connect4/coach/Tactics.h"
#include "models/connect4/search/MoveAdvisor.h"

namespace parlor {

/// A won game played to its end, the winner hurrying and the loser delaying, and the idea behind it.
struct ForcedWin {
    enum class Plan {
        Chain,   ///< each of the winner's moves is a threat that must be answered
        Waiting, ///< the loser runs out of moves, and must play under a threat
        Trap,    ///< after quiet moves, two threats
        Other,
    };

    MoveHistory game; ///< from its first move
    int fromPly = 0;
    Plan plan = Plan::Other;
    /// Where the winning line comes to lie; empty if discs move on the way there.
    BoardSketch sketch;

    /// Nothing if the advisor sees no forced end after `start`, or loses sight of it.
    static std::optional<ForcedWin> after(const MoveHistory& start, MoveAdvisor& advisor,
                                          const std::atomic<bool>& stop);
    /// `game` must have a winner.
    static ForcedWin of(const MoveHistory& game, int fromPly);
};

} // namespace parlor
