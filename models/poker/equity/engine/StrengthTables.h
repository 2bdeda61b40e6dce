#pragma once

#include "models/poker/HandCategory.h"
#include "models/poker/equity/engine/BoardFamily.h"

namespace parlor {

/// A HandValue in 16 bits, in the same order.
using Strength = std::int16_t;

/// The strength of each hand of a matchup on each shape of board.
class StrengthTables {
public:
    explicit StrengthTables(const Matchup& matchup);

    /// The same for all hands of the same two ranks, and below HandKind::count.
    static int ranksKey(HoleCards hand) { return HandKind::of(hand.high.rank(), hand.low.rank(), false).index(); }
    static HandCategory categoryOf(Strength strength) {
        return static_cast<HandCategory>((strength - weakest) / perCategory);
    }

    /// Writes a strength for each lane, as if there were no flushes.
    void writeByRanks(int ranksKey, const ShapeBlock& block, Strength* row) const;
    /// Writes the strength of the flush that a hand with these ranks in the block's suit makes.
    static void writeFlushes(unsigned suitedRanks, const ShapeBlock& block, Strength* row);

    static constexpr int perCategory = 4096;
    static constexpr int weakest = -0x8000;

private:
    std::array<std::vector<Strength>, HandKind::count> m_byRanks; ///< by ranksKey(), then ShapeBlock::ranksIndex
};

} // namespace parlor
