#pragma once

#include <cstdint>

namespace parlor {

/// What is known of a score: it lies between the two bounds, inclusive.
struct ScoreRange {
    /// No board that fits the solver has a score beyond this.
    static constexpr int limit = 31;
    static constexpr int packedBits = 12;

    /// What a search for `target` has shown by returning `bound`.
    static constexpr ScoreRange fromBound(int bound, int target) {
        return {bound >= target ? bound : -limit, bound >= target ? limit : bound};
    }

    /// Reads the low packedBits. Zero is the range that says nothing.
    static constexpr ScoreRange unpack(std::uint64_t bits) {
        return {static_cast<int>(bits & 63) - limit, limit - static_cast<int>(bits >> 6 & 63)};
    }

    constexpr std::uint64_t pack() const { return static_cast<std::uint64_t>((lower + limit) | (limit - upper) << 6); }

    /// Whether the range tells if the score reaches `target`.
    constexpr bool decides(int target) const { return lower >= target || upper < target; }

    int lower = -limit;
    int upper = limit;
};

} // namespace parlor
