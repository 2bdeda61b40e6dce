#pragma once

#include "models/connect4/engine/ScoreRange.h"

#include <array>

namespace parlor {

/// One thread's latest results for positions near the end, by a signature's check. It is small enough to stay in the
/// processor's cache: a look-up in the large table takes longer than most of these positions take to search.
class EndgameCache {
public:
    void clear() { m_entries.fill(0); }

    const std::uint64_t* addressOf(std::uint64_t check) const { return &m_entries[slotOf(check)]; }

    ScoreRange find(std::uint64_t check) const {
        const std::uint64_t difference = m_entries[slotOf(check)] ^ (check << ScoreRange::packedBits);
        return ScoreRange::unpack(difference &
                                  (0 - static_cast<std::uint64_t>(difference >> ScoreRange::packedBits == 0)));
    }

    void store(std::uint64_t check, ScoreRange range) {
        m_entries[slotOf(check)] = check << ScoreRange::packedBits | range.pack();
    }

private:
    static constexpr int slotBits = 16;

    static std::size_t slotOf(std::uint64_t check) { return static_cast<std::size_t>(check >> (64 - slotBits)); }

    std::array<std::uint64_t, 1 << slotBits> m_entries{};
};

} // namespace parlor
