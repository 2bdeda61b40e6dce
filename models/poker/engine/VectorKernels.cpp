#include "models/poker/engine/HandKernels.h"

// Vectors whose size is unknown when compiling cannot be members of a struct. Every processor with SVE has NEON too.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/poker/engine/VectorKernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

namespace parlor::HWY_NAMESPACE {

HandKernels kernelsOfTarget() {
    return plainKernels();
}

} // namespace parlor::HWY_NAMESPACE

#else

#include "models/poker/engine/VectorOtherDecks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE {

void deal(dealingRule::Generators& generators, int cardsPerHand, HandBatch& batch) {
    if (cardsPerHand == 5)
        dealHands<5>(generators, batch);
    else
        dealHands<7>(generators, batch);
}

template <int size>
void classifyHands(HandBatch& batch) {
    for (int place = 0; place < HandBatch::size; place += handsPerVector) {
        const Bytes categories = categoriesOf(loadHands<size>(batch, place));
        hn::Store(hn::Or(categories, hn::Load(bytes, &batch.gaps[place])), bytes, &batch.categories[place]);
    }
}

void classify(int cardsPerHand, HandBatch& batch) {
    if (cardsPerHand == 5)
        classifyHands<5>(batch);
    else if (cardsPerHand == 7)
        classifyHands<7>(batch);
    else
        plainKernels().classify(cardsPerHand, batch);
}

/// Counts in registers, two categories to a byte: a histogram in memory would cost more than dealing does.
void tally(const HandBatch& batch, CategoryCounts& counts) {
    constexpr int stretch = 15 * handsPerVector; // what half a byte can count
    static_assert(HandBatch::size % stretch == 0);
    for (int category = 0; category < handCategoryCount; category += 2) {
        const Bytes lanes = hn::And(hn::Iota(bytes, 0), all(0xF));
        const Bytes marks = hn::IfThenElse(hn::Eq(lanes, all(category)), all(0x01),
                                           hn::IfThenElseZero(hn::Eq(lanes, all(category + 1)), all(0x10)));
        Bytes even = hn::Zero(bytes);
        Bytes odd = hn::Zero(bytes);
        for (int start = 0; start < HandBatch::size; start += stretch) {
            Bytes both = hn::Zero(bytes);
            HWY_UNROLL(15)
            for (int place = 0; place < stretch; place += handsPerVector)
                both = hn::Add(both, hn::TableLookupBytesOr0(marks, hn::Load(bytes, &batch.categories[start + place])));
            even = hn::Add(even, hn::And(both, all(0xF)));
            odd = hn::Add(odd, hn::ShiftRight<4>(both));
        }
        const Longs halves = hn::Or(hn::SumsOf8(even), hn::ShiftLeft<32>(hn::SumsOf8(odd)));
        const std::uint64_t sums = hn::GetLane(hn::SumOfLanes(longs, halves));
        counts[handCategories[category]] += static_cast<std::uint32_t>(sums);
        counts[handCategories[category + 1]] += static_cast<std::uint32_t>(sums >> 32);
    }
}

HandKernels kernelsOfTarget() {
    return {hwy::TargetName(HWY_TARGET), deal, classify, tally, rankHands, dealFromPile, classifyOtherDeck};
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#if HWY_ONCE

namespace parlor {

HWY_EXPORT(kernelsOfTarget);

const HandKernels& fastestKernels() {
    static const HandKernels kernels = HWY_DYNAMIC_DISPATCH(kernelsOfTarget)();
    return kernels;
}

QList<HandKernels> availableKernels() {
    std::ignore = fastestKernels(); // chosen now, before Highway is told to pretend
    QList<HandKernels> kernels;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        if (target != HWY_SCALAR && target != HWY_EMU128)
            kernels.append(HWY_DYNAMIC_DISPATCH(kernelsOfTarget)());
    }
    hwy::SetSupportedTargetsForTest(0);
    kernels.append(plainKernels());
    return kernels;
}

} // namespace parlor

#endif
