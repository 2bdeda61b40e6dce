#include "models/connect4/ladder/RungHabits.h"

#include "models/connect4/search/Connect4Level.h"

namespace parlor {

namespace {

constexpr std::int64_t rungNodes = 300'000;

/// Tuned by matches, so that each takes about 70% of the points from the one before.
constexpr std::array<RungHabits, topRung - 1> habitsByRung{{
    {1, 0, 1, 1, 0, 24},                      // Mouse
    {2, 0.6, 1, 1, 3, 24},                    // Frog
    {2, 0.25, 1, 1, 6, 24},                   // Rabbit
    {2, 0, 1, 0.5, 9, 22},                    // Penguin
    {4, 0.62, 2, 0.5, 14, 22},                // Cat
    {4, 0, 2, 0.3, 22, 20},                   // Dog
    {6, 0.35, 2, 0.25, 38, 13},               // Bear
    {8, 0.5, 4, 0.3, 80, 6},                  // Fox
    {10, 0, 4, 0, SearchStyle::unlimited, 2}, // Wolf
}};

} // namespace

RungHabits RungHabits::of(int rung) {
    return habitsByRung.at(rung - 1);
}

SearchStyle RungHabits::styleOfNextMove(Random& random) const {
    // A braced list is evaluated in order, so a seed replays with every compiler.
    return {.depth = random.chance(haste) ? std::max(1, depth - 2) : depth,
            .nodes = rungNodes,
            .noise = noise,
            .estimateSwing = estimateSwing,
            .diagonalSight = random.chance(overlooking) ? diagonalSight : SearchStyle::unlimited};
}

} // namespace parlor
