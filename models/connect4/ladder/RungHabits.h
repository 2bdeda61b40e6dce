#pragma once

#include "models/connect4/search/GeneralSearch.h"

namespace parlor {

/// How an opponent on the ladder thinks. It never plays a bad move on purpose: like a person, it looks only so far,
/// is sometimes in a hurry, sees diagonals last, and judges a quiet position roughly.
struct RungHabits {
    int depth = 1;          ///< how many moves it looks ahead; with 1 it minds only its own plans
    double haste = 0;       ///< the chance that it looks one of the rival's moves less far
    int diagonalSight = 1;  ///< how many moves ahead it always sees a diagonal win
    double overlooking = 0; ///< the chance that it overlooks those beyond
    int estimateSwing = 0;  ///< as in SearchStyle
    int noise = 0;

    /// For a rung below the top, which plays as Perfect does.
    static RungHabits of(int rung);

    SearchStyle styleOfNextMove(Random& random) const;
};

} // namespace parlor
