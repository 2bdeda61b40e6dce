#pragma once

#include "models/poker/table/opponents/DrawOpponent.h"

#include <functional>

namespace parlor {

/// A match of one computer against another that fills the remaining seats. The first plays each deal from every seat,
/// which takes most of the cards' luck out of the result. Each hand starts with full stacks. The players observe a deal
/// only once it has been played from every seat.
struct DrawMatch {
    /// In big blinds per 100 hands.
    struct Score {
        double won = 0;    ///< by the first
        double margin = 0; ///< at 95%
    };

    qint64 hands = 0; ///< rounded up to whole deals, of which a margin needs two
    int seats = 2;
    std::uint64_t seed = 0;

    /// `progress` gets the share that is done.
    Score play(DrawOpponent& first, DrawOpponent& others, const std::function<void(double)>& progress = {}) const;
};

} // namespace parlor
