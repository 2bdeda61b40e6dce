#pragma once

#include "models/connect4/engine/PositionSignature.h"
#include "models/connect4/engine/ScoreRange.h"
#include "models/connect4/engine/TableMemory.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>

namespace parlor {

/// The solver's transposition table: score bounds by signature. An entry is one 64-bit word, so threads share the table
/// without locks.
class ScoreTable {
public:
    static constexpr std::size_t maxMegabytes = 65536;

    /// Reserves the memory, at least 1 MB. Throws std::bad_alloc if the system refuses it.
    explicit ScoreTable(std::size_t megabytes)
        : m_memory(std::clamp<std::size_t>(megabytes, 1, maxMegabytes)),
          m_buckets(static_cast<Bucket*>(m_memory.start())),
          m_bucketCount(m_memory.bytes() / sizeof(Bucket)) {}

    void clear() { m_memory.clear(); }

    const void* addressOf(PositionSignature signature) const { return &bucketOf(signature); }

    ScoreRange find(PositionSignature signature) const {
        // Selects rather than branches: hits and misses are too mixed to predict.
        std::uint64_t found = 0;
        for (const auto& slot : bucketOf(signature)) {
            const std::uint64_t entry = slot.load(std::memory_order_relaxed);
            found = std::max(found, entry & (0 - static_cast<std::uint64_t>(holds(entry, signature))));
        }
        return ScoreRange::unpack(found);
    }

    /// Narrows the position's entry, or else replaces the one of two that took fewer nodes.
    void store(PositionSignature signature, ScoreRange range, std::uint64_t nodes) {
        Bucket& bucket = bucketOf(signature);
        const std::uint64_t first = bucket[0].load(std::memory_order_relaxed);
        const std::uint64_t second = bucket[1].load(std::memory_order_relaxed);
        const bool useSecond =
            holds(second, signature) || (!holds(first, signature) && workOf(second) <= workOf(first));
        const std::uint64_t replaced = useSecond ? second : first;
        const std::uint64_t known = holds(replaced, signature) ? replaced : 0;

        const ScoreRange old = ScoreRange::unpack(known);
        const ScoreRange narrowed{std::max(range.lower, old.lower), std::min(range.upper, old.upper)};
        const auto magnitude = static_cast<std::uint64_t>(std::bit_width(nodes));
        const std::uint64_t work = std::clamp((2 * magnitude + 2) / 3, workOf(known), maxWork);
        const std::uint64_t entry = signature.check << dataBits | work << ScoreRange::packedBits | narrowed.pack();
        bucket[useSecond ? 1 : 0].store(entry, std::memory_order_relaxed);
    }

private:
    using Bucket = std::array<std::atomic<std::uint64_t>, 2>;

    // An entry, from the top: 48 bits of the check, 4 for the logarithm of the work, 12 for the range.
    static constexpr int dataBits = 16;
    static constexpr std::uint64_t maxWork = 15;

    static bool holds(std::uint64_t entry, PositionSignature signature) {
        return (entry ^ (signature.check << dataBits)) >> dataBits == 0;
    }

    static std::uint64_t workOf(std::uint64_t entry) { return entry >> ScoreRange::packedBits & maxWork; }

    Bucket& bucketOf(PositionSignature signature) const {
        return m_buckets[((signature.place >> 32) * m_bucketCount) >> 32];
    }

    TableMemory m_memory;
    Bucket* m_buckets;
    std::uint64_t m_bucketCount;
};

} // namespace parlor
