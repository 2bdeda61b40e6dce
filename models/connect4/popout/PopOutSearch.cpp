#include "models/connect4/popout/PopOutSearch.h"

// Scalable vectors have no operators, and SSSE3 has nothing for this search that the baseline lacks.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/connect4/popout/PopOutSearch.cpp"
#include <hwy/foreach_target.h>
// Only after foreach_target.h:
#include "models/connect4/popout/PopOutFan-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE::lanes {

/// What makes a move worth trying early.
struct PopOutWeights {
    int threat;    ///< for each empty cell that would complete a line of the mover's
    int blocked;   ///< for each such cell that the rival holds, since a pop can free it
    int reply;     ///< for each safe drop that it leaves
    int offCentre; ///< for each half column
    int pop;
    int meritDivisor;
    int heldBefore; ///< if the attacker failed after it with fewer plies
    int wonBefore;  ///< if the attacker won after it with more plies
};

/// For the defender and the attacker. The defender does best with threats, which leave the attacker no choice.
constexpr std::array<PopOutWeights, 2> popOutWeights{
    {{25, 7, -80, -5, -120, 16, 50, -300}, {50, 30, -45, -20, -60, 4, 0, 300}}};

/// Asks whether the attacker wins within a limit. An answer within the limit is a number of plies that is enough; one
/// beyond it is the least that could be. `Standard` makes the masks and shifts of the 7x6 board constants.
///
/// Moves that lose at once are left out. They cannot help the attacker; and the defender, who on a board with room
/// always has a drop, loses no sooner than in two plies.
template <bool Standard>
class PopOutProver {
public:
    PopOutProver(const SolverShape& boardShape, PopOutMemory& memory, const std::atomic<bool>& stop,
                 std::uint64_t lastNode)
        : m_shape(boardShape), m_memory(memory), m_stop(stop), m_lastNode(lastNode) {
        for (int column = 0; column < boardShape.columns; ++column)
            m_columnCells.values[column] = boardShape.column(column);
    }

    std::optional<bool> run(const PopOutPosition& position, int plies) {
        if (!mayGoOn())
            return std::nullopt;
        const bool attacks = plies % 2 == 1;
        const Cells taken = each(position.mover | position.other);
        if (hn::GetLane(winsAtOnce({each(position.mover), shape()}, taken, shape())) != 0)
            return attacks;
        if (plies < 2)
            return false;
        const PopOutNode root{position.mover, position.other,
                              hn::GetLane(safeDrops({each(position.other), shape()}, taken, shape()))};
        const std::uint64_t hash = PopOutTable::hashOf(hn::GetLane(keyOf(each(root.mover), taken, shape())));
        const int needed = attacks ? search<true>(root, hash, plies) : search<false>(root, hash, plies);
        return m_gaveUp ? std::nullopt : std::optional(needed <= plies);
    }

private:
    static constexpr int never = PlyRange::never;
    /// So few plies are settled sooner than the table answers.
    static constexpr int lastPlies = 4;

    struct Candidate {
        PopOutNode node;
        std::uint64_t hash;
        int* merit;
        int promise;
    };
    using Candidates = std::array<Candidate, std::size_t{2} * SolverShape::maxColumns>;

    HWY_INLINE const SolverShape& shape() const { return Standard ? standardShape : m_shape; }
    HWY_INLINE bool mayClaimDraw(const PopOutNode& node) const { return (node.mover | node.other) == shape().board; }

    HWY_INLINE bool mayGoOn() {
        m_gaveUp = ++m_memory.nodes > m_lastNode || m_stop.load(std::memory_order_relaxed);
        return !m_gaveUp;
    }

    template <bool Pops, typename Test>
    HWY_INLINE bool anyMove(const PopOutNode& node, const Test& test) const {
        PopOutFan fan;
        spread<Pops>(node, m_columnCells, shape(), fan);
        for (unsigned left = fan.columns; left != 0; left &= left - 1) {
            if (test(fan.child(std::countr_zero(left))))
                return true;
        }
        return false;
    }

    HWY_NOINLINE bool hasSafePop(const PopOutNode& node) const {
        return anyMove<true>(node, [](const PopOutNode&) { return true; });
    }

    HWY_INLINE bool losesInTwo(const PopOutNode& node) const {
        return node.drops == 0 && !mayClaimDraw(node) && !hasSafePop(node);
    }

    HWY_NOINLINE bool hasTrap(const PopOutNode& node) const {
        const auto traps = [this](const PopOutNode& child) { return losesInTwo(child); };
        return anyMove<false>(node, traps) || anyMove<true>(node, traps);
    }

    HWY_NOINLINE bool winsInThree(const PopOutNode& node) {
        ++m_memory.nodes;
        return mayTrap(node, m_columnCells, shape()) && hasTrap(node);
    }

    HWY_NOINLINE bool losesInFour(const PopOutNode& node) {
        const auto holds = [this](const PopOutNode& child) { return !winsInThree(child); };
        return !anyMove<false>(node, holds) && !anyMove<true>(node, holds);
    }

    template <bool Attacks>
    HWY_INLINE int search(const PopOutNode& node, std::uint64_t hash, int plies) {
        if (!Attacks && mayClaimDraw(node))
            return never;
        if (plies > lastPlies)
            return searchWithTable<Attacks>(node, hash, plies);
        const bool wins = Attacks ? winsInThree(node) : plies == 2 ? losesInTwo(node) : losesInFour(node);
        return wins ? plies : plies + 2;
    }

    template <bool Attacks>
    HWY_NOINLINE int searchWithTable(const PopOutNode& node, std::uint64_t hash, int plies) {
        PlyRange known = m_memory.table.find(hash, Attacks);
        if (known.decides(plies))
            return known.answer(plies);
        if (!mayGoOn())
            return 0;
        const int needed = std::min(never, 1 + searchMoves<Attacks>(node, plies - 1));
        if (m_gaveUp)
            return 0;
        (needed <= plies ? known.most : known.least) = needed;
        m_memory.table.store(hash, Attacks, known);
        return needed;
    }

    /// The plies needed after the mover's best move, as far as the question goes.
    template <bool Attacks>
    HWY_INLINE int searchMoves(const PopOutNode& node, int plies) {
        int needed = Attacks ? never : 1;
        const auto settles = [&needed, plies](int afterMove) {
            needed = Attacks ? std::min(needed, afterMove) : std::max(needed, afterMove);
            return Attacks == (afterMove <= plies);
        };
        Candidates moves;
        Candidate* end = list<Attacks, true>(node, plies, list<Attacks, false>(node, plies, moves.data()));
        // Every move is looked up before any is searched, since one of them may settle the question for nothing.
        for (Candidate* move = moves.data(); plies > lastPlies && move != end;) {
            const PlyRange known = m_memory.table.find(move->hash, !Attacks);
            if (!known.decides(plies)) {
                move->promise += (known.least > 0 ? popOutWeights[Attacks].heldBefore : 0) +
                                 (known.most < never ? popOutWeights[Attacks].wonBefore : 0);
                ++move;
            } else if (settles(known.answer(plies))) {
                return needed;
            } else {
                *move = *--end;
            }
        }
        for (Candidate* move = moves.data(); move != end && !m_gaveUp; ++move) {
            std::iter_swap(move, std::ranges::max_element(move, end, {}, &Candidate::promise));
            if (settles(search<!Attacks>(move->node, move->hash, plies))) {
                reward(moves.data(), move, plies);
                break;
            }
        }
        return needed;
    }

    /// Writes the moves of one kind from `next` on, and returns their end.
    template <bool Attacks, bool Pops>
    HWY_INLINE Candidate* list(const PopOutNode& node, int plies, Candidate* next) {
        constexpr PopOutWeights weights = popOutWeights[Attacks];
        const CellSet tops = (node.mover | node.other) + shape().bottom;
        PopOutFan fan;
        spread<Pops>(node, m_columnCells, shape(), fan);
        for (unsigned left = fan.columns; left != 0; left &= left - 1) {
            const int column = std::countr_zero(left);
            const PopOutNode child = fan.child(column);
            const std::uint64_t hash = PopOutTable::hashOf(fan.key[column]);
            if (plies > lastPlies)
                hwy::Prefetch(static_cast<const char*>(m_memory.table.addressOf(hash)));
            const int foot = column * shape().stride;
            int& merit = m_memory.merits[Attacks][Pops][foot + std::countr_zero(tops >> foot)];
            const CellSet ends = fan.ends[column] & shape().board;
            const int promise = weights.threat * std::popcount(ends & ~(child.mover | child.other)) +
                                weights.blocked * std::popcount(ends & child.mover) +
                                weights.reply * std::popcount(child.drops) +
                                weights.offCentre * std::abs(2 * column + 1 - shape().columns) +
                                (Pops ? weights.pop : 0) + merit / weights.meritDivisor;
            *next++ = {child, hash, &merit, promise};
        }
        return next;
    }

    /// The move that settled a question gains merit, and those tried before it lose some; old merit fades.
    static HWY_INLINE void reward(const Candidate* first, const Candidate* settler, int plies) {
        constexpr int mostMerit = 4096;
        const int change = 16 * (plies + 4);
        for (const Candidate* move = first; move <= settler; ++move)
            *move->merit += (move == settler ? change : -change) - *move->merit * change / mostMerit;
    }

    PerColumn m_columnCells{};
    SolverShape m_shape;
    PopOutMemory& m_memory;
    const std::atomic<bool>& m_stop;
    std::uint64_t m_lastNode;
    bool m_gaveUp = false;
};

} // namespace parlor::HWY_NAMESPACE::lanes

namespace parlor::HWY_NAMESPACE {

std::optional<bool> provePopOutOnTarget(const PopOutPosition& position, int plies, PopOutMemory& memory,
                                        const std::atomic<bool>& stop, std::uint64_t lastNode) {
    if (position.shape == standardShape)
        return lanes::PopOutProver<true>(standardShape, memory, stop, lastNode).run(position, plies);
    return lanes::PopOutProver<false>(position.shape, memory, stop, lastNode).run(position, plies);
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor {

HWY_EXPORT(provePopOutOnTarget);

std::optional<bool> provePopOutWin(const PopOutPosition& position, int plies, PopOutMemory& memory,
                                   const std::atomic<bool>& stop, std::uint64_t lastNode) {
    return HWY_DYNAMIC_DISPATCH(provePopOutOnTarget)(position, plies, memory, stop, lastNode);
}

} // namespace parlor
#endif
