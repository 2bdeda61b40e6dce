#pragma once

#include "models/connect4/engine/TableMemory.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace parlor {

/// What is known of the number of plies in which the attacker wins.
struct PlyRange {
    static constexpr int never = 127;

    int least = 0;
    int most = never;

    bool decides(int limit) const { return most <= limit || least > limit; }
    /// The end of the range that decides.
    int answer(int limit) const { return most <= limit ? most : least; }
};

/// The Pop Out search's transposition table. A position's hash is its key times an odd number, so no two positions
/// share one. Its top bits choose the bucket and the entry holds the rest, so the table never mistakes a position.
class PopOutTable {
public:
    static constexpr std::uint64_t hashOf(std::uint64_t key) { return key * 0x9e3779b97f4a7c15; }

    /// Takes the largest power of two that `megabytes` allows. Throws std::bad_alloc if the system refuses it.
    explicit PopOutTable(std::size_t megabytes)
        : m_memory(std::bit_floor(std::max<std::size_t>(megabytes, 1))),
          m_buckets(static_cast<Bucket*>(m_memory.start())),
          m_shift(64 - std::countr_zero(m_memory.bytes() / sizeof(Bucket))) {}

    void clear() { m_memory.clear(); }

    const void* addressOf(std::uint64_t hash) const { return &m_buckets[hash >> m_shift]; }

    PlyRange find(std::uint64_t hash, bool attackerMoves) const {
        const std::uint64_t name = nameOf(hash, attackerMoves);
        // Selects rather than branches: hits and misses are too mixed to predict.
        std::uint64_t found = 0;
        for (const std::uint64_t entry : m_buckets[hash >> m_shift])
            found |= entry & (0 - static_cast<std::uint64_t>(holds(entry, name)));
        return rangeOf(found);
    }

    /// A bucket's first entry gives way only to a deeper one; its second takes what is left.
    void store(std::uint64_t hash, bool attackerMoves, PlyRange range) {
        const std::uint64_t name = nameOf(hash, attackerMoves);
        Bucket& bucket = m_buckets[hash >> m_shift];
        const std::uint64_t entry =
            name | static_cast<std::uint64_t>((PlyRange::never - range.most) << plyBits | range.least);
        if (holds(bucket[0], name))
            bucket[0] = entry;
        else if (depthOf(range) >= depthOf(rangeOf(bucket[0])))
            bucket = {entry, bucket[0]};
        else
            bucket[1] = entry;
    }

private:
    using Bucket = std::array<std::uint64_t, 2>;

    // An entry, from the top: the hash's low 49 bits, 1 for who moves, 7 for `never` less the most plies, 7 for the
    // least. So an empty entry says that nothing is known.
    static constexpr int plyBits = 7;
    static constexpr int rangeBits = 2 * plyBits;

    static std::uint64_t nameOf(std::uint64_t hash, bool attackerMoves) {
        return (hash << 1 | std::uint64_t{attackerMoves}) << rangeBits;
    }
    static bool holds(std::uint64_t entry, std::uint64_t name) { return (entry ^ name) >> rangeBits == 0; }
    static PlyRange rangeOf(std::uint64_t entry) {
        return {static_cast<int>(entry & PlyRange::never), static_cast<int>(~entry >> plyBits & PlyRange::never)};
    }
    static int depthOf(PlyRange range) { return range.most < PlyRange::never ? range.most : range.least; }

    TableMemory m_memory;
    Bucket* m_buckets;
    int m_shift;
};

} // namespace parlor
