// The vector types that the kernels share. Like them, this file is compiled once for each of Highway's targets.

#if defined(PARLOR_VECTOR_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_VECTOR_LANES
#undef PARLOR_VECTOR_LANES
#else
#define PARLOR_VECTOR_LANES
#endif

#include "models/poker/engine/HandKernels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Each hand has one byte lane.
using ByteTag = hn::CappedTag<std::uint8_t, HandBatch::rowSize>;
constexpr ByteTag bytes;
constexpr hn::Repartition<std::int8_t, ByteTag> signedBytes;
constexpr hn::Repartition<std::uint16_t, ByteTag> words;
constexpr hn::Repartition<std::uint64_t, ByteTag> longs;
using Bytes = hn::Vec<ByteTag>;
using Words = hn::Vec<decltype(words)>;
using Longs = hn::Vec<decltype(longs)>;
using HandMask = hn::Mask<ByteTag>;

constexpr int handsPerVector = static_cast<int>(hn::MaxLanes(bytes));

template <int size>
struct Hands {
    Bytes cards[size];

    // An implicit constructor would not be compiled for the target, which GCC refuses on ARM.
    HWY_INLINE Hands() {
        HWY_UNROLL(8)
        for (Bytes& card : cards)
            card = hn::Zero(bytes);
    }
};

struct alignas(16) ByteTable {
    std::uint8_t entries[16];
};

template <typename Value>
HWY_INLINE Bytes all(Value value) {
    return hn::Set(bytes, static_cast<std::uint8_t>(value));
}

HWY_INLINE Bytes lookUp(const ByteTable& table, Bytes indices) {
    return hn::TableLookupBytes(hn::LoadDup128(bytes, table.entries), indices);
}

// x86 has no shifts of bytes. These let bits cross into the neighbouring hand, for a caller that has or keeps none.

template <int bits>
HWY_INLINE Bytes shiftWordsLeft(Bytes values) {
    return hn::BitCast(bytes, hn::ShiftLeft<bits>(hn::BitCast(words, values)));
}

template <int bits>
HWY_INLINE Bytes shiftWordsRight(Bytes values) {
    return hn::BitCast(bytes, hn::ShiftRight<bits>(hn::BitCast(words, values)));
}

/// For values below 128; before AVX-512, x86 compares only signed bytes in one step.
HWY_INLINE HandMask exceeds(Bytes values, int limit) {
    return hn::RebindMask(bytes, hn::Gt(hn::BitCast(signedBytes, values), hn::BitCast(signedBytes, all(limit))));
}

/// Adds 1 where `mask` is true.
HWY_INLINE Bytes countIf(HandMask mask, Bytes counts) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return hn::IfThenElse(mask, hn::Add(counts, all(1)), counts); // one masked addition
#else
    return hn::Sub(counts, hn::VecFromMask(bytes, mask));
#endif
}

template <int size>
HWY_INLINE Hands<size> loadHands(const HandBatch& batch, int place) {
    Hands<size> hands;
    HWY_UNROLL(8)
    for (int card = 0; card < size; ++card)
        hands.cards[card] = hn::Load(bytes, &batch.cards[card][place]);
    return hands;
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
