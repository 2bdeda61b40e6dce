#include "models/poker/equity/engine/ShowdownKernels.h"

#include "models/poker/equity/engine/Equities.h"

// Vectors whose size is unknown when compiling cannot be members of a struct. Every processor with SVE has NEON too.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/poker/equity/engine/ShowdownKernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE {

// A shape stands for as many boards as there are ways to fill its open slots: the product of the free cards of each
// slot's rank, less those that earlier slots took, over the orders of equal ranks. It stands for none if a player
// holds one of its suited cards.

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

template <int players>
void settleShape(const BlockShowdown::Rows& rows, int lane, int weight, ShowdownSums& sums) {
    Strength best = rows[0][lane];
    for (int seat = 1; seat < players; ++seat)
        best = std::max(best, rows[seat][lane]);
    int winners = 0;
    for (int seat = 0; seat < players; ++seat)
        winners += rows[seat][lane] == best ? 1 : 0;
    for (int seat = 0; seat < players; ++seat) {
        if (rows[seat][lane] != best)
            continue;
        (winners == 1 ? sums.wins : sums.ties)[seat] += weight;
        sums.tiedParts[seat] += winners == 1 ? 0 : weight * PlayerTally::partsOfPot / winners;
    }
    sums.boards += weight;
}

template <int players, bool withSuit>
void settleBlock(const BlockShowdown& showdown, ShowdownSums& sums) {
    const ShapeBlock& block = *showdown.block;
    sums = {};
    for (int lane = 0; lane < block.lanes; ++lane) {
        int ways = (block.suitedRanks[lane] & showdown.heldSuited) == 0 ? 1 : 0;
        for (int slot = 0; slot < (withSuit ? BoardFamily::slotsBesideSuit : Matchup::fullBoard); ++slot)
            ways *= std::max(0, showdown.free.ofRank[block.ranks[slot][lane] & 0xFF] - block.repeats[slot][lane]);
        const int weight = ways * block.perOrder[lane] >> 15;
        showdown.weights[lane] = static_cast<std::uint16_t>(weight);
        settleShape<players>(showdown.byRanks, lane, withSuit ? -weight : weight, sums);
        if (withSuit)
            settleShape<players>(showdown.withFlushes, lane, weight, sums);
    }
}

void addBlockWeights(const BlockShowdown& showdown, double times, double* sums) {
    for (int lane = 0; lane < showdown.block->lanes; ++lane)
        sums[lane] += times * showdown.weights[lane];
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using ShapeTag = hn::CappedTag<std::int16_t, ShapeBlock::widestVector>;
constexpr ShapeTag shapeLanes;
constexpr hn::RebindToUnsigned<ShapeTag> countLanes;
constexpr hn::Repartition<std::uint8_t, ShapeTag> tableLanes;
constexpr hn::Repartition<std::int32_t, ShapeTag> sumLanes;
using Shapes = hn::Vec<ShapeTag>;
using Counts = hn::Vec<decltype(countLanes)>;
using ByteLookup = hn::Vec<decltype(tableLanes)>;

/// A sum of weights over the lanes that a mask picks.
struct MaskedSum {
    hn::Vec<decltype(sumLanes)> first, second;

    // An implicit constructor would not be compiled for the target, which GCC refuses on ARM.
    HWY_INLINE MaskedSum() : first(hn::Zero(sumLanes)), second(hn::Zero(sumLanes)) {}

    /// A lane that is picked holds -1, so one multiplication picks, widens and adds.
    HWY_INLINE void add(Shapes picked, Shapes weights) {
        first = hn::ReorderWidenMulAccumulate(sumLanes, picked, weights, first, second);
    }
    HWY_INLINE int total() const { return -hn::GetLane(hn::SumOfLanes(sumLanes, hn::Add(first, second))); }
};

template <bool withSuit>
HWY_INLINE Shapes weightsAt(const ShapeBlock& block, int lane, ByteLookup free, Counts heldSuited) {
    // The first slot counts double, since MulHigh divides by 2^16.
    Counts ways = hn::Zero(countLanes);
    HWY_UNROLL(5)
    for (int slot = 0; slot < (withSuit ? BoardFamily::slotsBesideSuit : Matchup::fullBoard); ++slot) {
        const ByteLookup ranks = hn::BitCast(tableLanes, hn::Load(countLanes, &block.ranks[slot][lane]));
        const Counts cards = hn::BitCast(countLanes, hn::TableLookupBytes(free, ranks));
        ways = slot == 0 ? hn::Add(cards, cards)
                         : hn::Mul(ways, hn::SaturatedSub(cards, hn::Load(countLanes, &block.repeats[slot][lane])));
    }
    ways = hn::MulHigh(ways, hn::Load(countLanes, &block.perOrder[lane]));
    if (withSuit) {
        const Counts clashes = hn::And(heldSuited, hn::Load(countLanes, &block.suitedRanks[lane]));
        ways = hn::IfThenElseZero(hn::Eq(clashes, hn::Zero(countLanes)), ways);
    }
    return hn::BitCast(shapeLanes, ways);
}

template <int players>
struct Tallies {
    MaskedSum wins[players], ties[players], tiedParts[players];

    HWY_INLINE Tallies() {} // NOLINT(modernize-use-equals-default): as for MaskedSum

    HWY_INLINE void add(const BlockShowdown::Rows& rows, int lane, Shapes weights) {
        alignas(16) static constexpr std::uint8_t partsOfTie[16] = {0, 0, 30, 20, 15, 12, 10};
        static_assert(PlayerTally::partsOfPot == 60);
        Shapes best = hn::Load(shapeLanes, rows[0] + lane);
        HWY_UNROLL(6)
        for (int seat = 1; seat < players; ++seat)
            best = hn::Max(best, hn::Load(shapeLanes, rows[seat] + lane));
        Shapes isBest[players];
        Shapes winners = hn::Zero(shapeLanes);
        HWY_UNROLL(6)
        for (int seat = 0; seat < players; ++seat) {
            isBest[seat] = hn::VecFromMask(shapeLanes, hn::Eq(best, hn::Load(shapeLanes, rows[seat] + lane)));
            winners = hn::Sub(winners, isBest[seat]);
        }
        const Shapes won = hn::IfThenElseZero(hn::Eq(winners, hn::Set(shapeLanes, 1)), weights);
        const ByteLookup parts =
            hn::TableLookupBytes(hn::LoadDup128(tableLanes, partsOfTie), hn::BitCast(tableLanes, winners));
        const Shapes split = hn::Mul(weights, hn::BitCast(shapeLanes, parts)); // at most 4^5 times 30
        HWY_UNROLL(6)
        for (int seat = 0; seat < players; ++seat) {
            wins[seat].add(isBest[seat], won);
            ties[seat].add(isBest[seat], hn::Sub(weights, won));
            tiedParts[seat].add(isBest[seat], split);
        }
    }

    HWY_INLINE void writeTo(ShowdownSums& sums) const {
        HWY_UNROLL(6)
        for (int seat = 0; seat < players; ++seat) {
            sums.wins[seat] = wins[seat].total();
            sums.ties[seat] = ties[seat].total();
            sums.tiedParts[seat] = tiedParts[seat].total();
        }
    }
};

/// Between two players, what neither wins is tied.
template <>
struct Tallies<2> {
    MaskedSum wins[2];

    HWY_INLINE Tallies() {} // NOLINT(modernize-use-equals-default): as for MaskedSum

    HWY_INLINE void add(const BlockShowdown::Rows& rows, int lane, Shapes weights) {
        const Shapes first = hn::Load(shapeLanes, rows[0] + lane);
        const Shapes second = hn::Load(shapeLanes, rows[1] + lane);
        wins[0].add(hn::VecFromMask(shapeLanes, hn::Gt(first, second)), weights);
        wins[1].add(hn::VecFromMask(shapeLanes, hn::Gt(second, first)), weights);
    }

    HWY_INLINE void writeTo(ShowdownSums& sums) const {
        sums.wins[0] = wins[0].total();
        sums.wins[1] = wins[1].total();
        sums.ties[0] = sums.ties[1] = sums.boards - sums.wins[0] - sums.wins[1];
        sums.tiedParts[0] = sums.tiedParts[1] = sums.ties[0] * (PlayerTally::partsOfPot / 2);
    }
};

template <int players, bool withSuit>
void settleBlock(const BlockShowdown& showdown, ShowdownSums& sums) {
    // Copies, since a vector's store might, for all that the compiler knows, change the originals.
    const BlockShowdown::Rows byRanks = showdown.byRanks;
    const BlockShowdown::Rows withFlushes = showdown.withFlushes;
    const ShapeBlock& block = *showdown.block;
    std::uint16_t* const weightsOut = showdown.weights;
    const ByteLookup free = hn::LoadDup128(tableLanes, showdown.free.ofRank.data());
    const Counts heldSuited = hn::Set(countLanes, showdown.heldSuited);
    Tallies<players> tallies;
    MaskedSum boards;
    for (int lane = 0, end = block.lanes; lane < end; lane += static_cast<int>(hn::Lanes(shapeLanes))) {
        const Shapes weights = weightsAt<withSuit>(block, lane, free, heldSuited);
        hn::Store(hn::BitCast(countLanes, weights), countLanes, weightsOut + lane);
        if (withSuit) {
            tallies.add(withFlushes, lane, weights);
            tallies.add(byRanks, lane, hn::Neg(weights));
        } else {
            tallies.add(byRanks, lane, weights);
            boards.add(hn::Set(shapeLanes, -1), weights);
        }
    }
    sums.boards = withSuit ? 0 : boards.total();
    tallies.writeTo(sums);
}

void addBlockWeights(const BlockShowdown& showdown, double times, double* sums) {
    const hn::CappedTag<double, ShapeBlock::widestVector> doubles;
    const hn::Rebind<std::int32_t, decltype(doubles)> wide;
    const hn::Rebind<std::uint16_t, decltype(doubles)> narrow;
    const std::uint16_t* const weights = showdown.weights;
    for (int lane = 0, end = showdown.block->lanes; lane < end; lane += static_cast<int>(hn::Lanes(doubles))) {
        const auto weight = hn::PromoteTo(doubles, hn::PromoteTo(wide, hn::Load(narrow, weights + lane)));
        hn::StoreU(hn::Add(hn::LoadU(doubles, sums + lane), hn::Mul(weight, hn::Set(doubles, times))), doubles,
                   sums + lane);
    }
}

#endif

template <int players>
ShowdownKernels kernelsForPlayers(bool withSuit) {
    return {withSuit ? settleBlock<players, true> : settleBlock<players, false>, addBlockWeights};
}

ShowdownKernels showdownKernelsOfTarget(int players, bool withSuit) {
    switch (players) {
    case 2: return kernelsForPlayers<2>(withSuit);
    case 3: return kernelsForPlayers<3>(withSuit);
    case 4: return kernelsForPlayers<4>(withSuit);
    case 5: return kernelsForPlayers<5>(withSuit);
    default: return kernelsForPlayers<Matchup::maxPlayers>(withSuit);
    }
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace parlor {

HWY_EXPORT(showdownKernelsOfTarget);

ShowdownKernels ShowdownKernels::fastest(int players, bool withSuit) {
    return HWY_DYNAMIC_DISPATCH(showdownKernelsOfTarget)(players, withSuit);
}

} // namespace parlor

#endif
