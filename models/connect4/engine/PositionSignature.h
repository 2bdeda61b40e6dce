#pragma once

#include "models/connect4/engine/SolverShape.h"

#include <hwy/base.h>

namespace parlor {

/// All that still matters in a position. Positions with the same essence and as many empty cells have the same score,
/// however they differ in discs that can join no line any more.
struct PositionEssence {
    CellSet first;   ///< one player's threats, and the discs that could help to make another
    CellSet second;  ///< the same for the other player
    CellSet heights; ///< the landing cells of the columns in which a line can still be made
};

/// Two hashes of an essence. The table finds a slot by `place`, and compares 48 bits of `check`.
struct PositionSignature {
    std::uint64_t check;
    std::uint64_t place;

    HWY_INLINE static std::uint64_t checkOf(const PositionEssence& essence, int emptyCells) {
        return fold(essence.first, 0xd6e8feb86659fd93) + fold(essence.second, 0xff51afd7ed558ccd) +
               fold(essence.heights, 0xc4ceb9fe1a85ec53) + static_cast<std::uint64_t>(emptyCells) * 0x9e3779b97f4a7c15;
    }

    /// The signature that the essence shares with its mirror image.
    HWY_INLINE static PositionSignature of(const PositionEssence& essence, int emptyCells, const SolverShape& shape) {
        const PositionEssence image{shape.mirror(essence.first), shape.mirror(essence.second),
                                    shape.mirror(essence.heights)};
        const std::uint64_t own = checkOf(essence, emptyCells);
        const std::uint64_t mirrored = checkOf(image, emptyCells);
        return {own + mirrored, fold(own, 0xbf58476d1ce4e5b9) + fold(mirrored, 0xbf58476d1ce4e5b9)};
    }

private:
    /// Both halves of the product, so that the highest cells stir as many bits as the lowest.
    HWY_INLINE static std::uint64_t fold(std::uint64_t value, std::uint64_t factor) {
        std::uint64_t high = 0;
        const std::uint64_t low = hwy::Mul128(value ^ 0x94d049bb133111eb, factor, &high);
        return low ^ high;
    }
};

} // namespace parlor
