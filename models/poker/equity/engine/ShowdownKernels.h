#pragma once

#include "models/poker/equity/engine/StrengthTables.h"

namespace parlor {

/// One hand for each seat, against a block of shapes. Rows are aligned as the block is.
struct BlockShowdown {
    using Rows = std::array<const Strength*, Matchup::maxPlayers>;

    FreeCards free;
    std::uint16_t heldSuited = 0; ///< the ranks that players hold in the family's suit
    const ShapeBlock* block = nullptr;
    Rows byRanks{};
    Rows withFlushes{};               ///< only for a family with a suit
    std::uint16_t* weights = nullptr; ///< is given the number of boards of each shape
};

/// Numbers of boards. For a family with a suit they are differences: with flushes, less by ranks alone.
struct ShowdownSums {
    using BySeat = std::array<int, Matchup::maxPlayers>;

    int boards = 0;
    BySeat wins{};
    BySeat ties{};
    BySeat tiedParts{}; ///< in PlayerTally::partsOfPot
};

/// The inner loops for one number of players and one kind of family.
struct ShowdownKernels {
    /// Writes the sums of the seats that are taken.
    void (*settle)(const BlockShowdown& showdown, ShowdownSums& sums);
    /// Adds each lane's weight, times `times`, to its sum.
    void (*addWeights)(const BlockShowdown& showdown, double times, double* sums);

    /// Those for the widest vectors that this processor has.
    static ShowdownKernels fastest(int players, bool withSuit);
};

} // namespace parlor
