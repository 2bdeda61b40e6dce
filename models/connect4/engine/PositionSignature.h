#pragma once

#include "models/connect4/engine/SolverShape.h"

#include <bit>

namespace parlor {

/// All that still matters in a position. Positions with the same essence have the same score, however they differ in
/// discs that can join no line any more.
struct PositionEssence {
    CellSet first;   ///< one player's threats, and the discs that could help to make another
    CellSet second;  ///< the same for the other player
    CellSet heights; ///< the landing cells of the columns in which a line can still be made
};

/// Two independent hashes of an essence. A table finds the slot by `place` and compares 48 bits of `check`.
struct PositionSignature {
    std::uint64_t check;
    std::uint64_t place;

    static constexpr std::uint64_t checkOf(const PositionEssence& essence, int emptyCells) {
        const auto stir = [](std::uint64_t value) {
            value *= 0xd6e8feb86659fd93;
            return value ^ (value >> 32);
        };
        const std::uint64_t salt = static_cast<std::uint64_t>(emptyCells) * 0x9e3779b97f4a7c15;
        return stir(stir(stir(essence.heights + salt) ^ essence.first) ^ essence.second) * 0xff51afd7ed558ccd;
    }

    /// The signature that the essence shares with its mirror image.
    static constexpr PositionSignature of(const PositionEssence& essence, const PositionEssence& image,
                                          int emptyCells) {
        const std::uint64_t own = checkOf(essence, emptyCells);
        const std::uint64_t mirrored = checkOf(image, emptyCells);
        const std::uint64_t check = own < mirrored ? own : mirrored;
        const CellSet discs =
            own < mirrored ? essence.first + std::rotl(essence.second, 17) : image.first + std::rotl(image.second, 17);
        return {check, (check ^ discs) * 0xc4ceb9fe1a85ec53};
    }
};

} // namespace parlor
