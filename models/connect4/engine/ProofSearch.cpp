#include "models/connect4/engine/ProofSearch.h"

// Scalable vectors have no operators, and SSSE3 has nothing for this search that the baseline lacks.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#define HWY_WANT_AVX3_DL // it counts the bits of a vector in one instruction
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/connect4/engine/ProofSearch.cpp"
#include <hwy/foreach_target.h>
// Only after foreach_target.h:
#include "models/connect4/engine/MoveOrder-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE::lanes {

/// One thread's null-window search. Every bound that it returns is a lower bound of the score if it is at least the
/// target, else an upper bound. `Standard` makes the masks and shifts of the 7x6 board constants.
template <bool Standard>
class Prover {
public:
    Prover(const SolverShape& boardShape, const ProofTask& task) : m_shape(boardShape), m_task(task) {
        for (int column = 0; column < boardShape.columns; ++column)
            m_columnCells.values[column] = boardShape.column(column);
    }

    ProofResult run(const SolverPosition& position, int target) {
        const SearchNode root = rootNode(position);
        const int bound = root.moves == 0 ? -root.emptyCells / 2 : search(root, target);
        return {m_abandoned == 0 ? std::optional(bound) : std::nullopt, m_nodes};
    }

private:
    static constexpr int maxColumns = Standard ? standardShape.columns : SolverShape::maxColumns;
    static constexpr int maxCells = 64;
    static constexpr std::uint64_t nodesBetweenPolls = 256;
    static constexpr int everything = -1;
    static constexpr int columnBits = 4;
    /// Larger than any promise, so that a rank stays positive even after its move was put off.
    static constexpr int promiseSpan = 1 << 19;

    /// The moves that are left to search, and the best upper bound of those that are done with.
    struct Agenda {
        unsigned columns;
        int bound;
        std::array<int, maxColumns> ranks;
    };

    struct Question {
        PositionSignature signature;
        int target;
    };

    HWY_INLINE const SolverShape& shape() const {
        if constexpr (Standard)
            return standardShape;
        else
            return m_shape;
    }

    /// The node must have a safe move. So neither side wins with its next disc, which bounds the score from both sides;
    /// a target outside those bounds needs no search.
    HWY_INLINE int search(const SearchNode& node, int target) {
        const int worst = -(node.emptyCells - 2) / 2;
        const int best = (node.emptyCells - 1) / 2;
        if (worst >= target)
            return worst;
        return best < target ? best : expand(node, target);
    }

    /// What it returns means nothing once m_abandoned is set.
    HWY_NOINLINE int expand(const SearchNode& node, int target) {
        if (m_nodes >= m_nextPoll && !poll())
            return 0;
        ++m_nodes;

        MoveFan fan;
        spreadMoves(node, m_columnCells, shape(), fan);
        const int winNextMove = (node.emptyCells - 1) / 2;
        // A move that leaves no safe reply wins with the next disc, and nothing here is quicker.
        if (fan.trapping != 0)
            return winNextMove;
        // Only such a move wins that soon, so without one the score is lower.
        if (winNextMove - 1 < target)
            return winNextMove - 1;
        // Following up is one way to play on, so best play scores at least as much.
        for (unsigned left = fan.holding; left != 0; left &= left - 1) {
            const int held = heldScore(fan, std::countr_zero(left), shape());
            if (held >= target)
                return held;
        }

        distil(node, shape(), fan);
        return node.emptyCells - 1 > endgameEmptyCells ? searchOpening(node, fan, target)
                                                       : searchEndgame(node, fan, target);
    }

    /// Searches the moves with this thread's cache. Every move is looked up before any is searched.
    HWY_INLINE int searchEndgame(const SearchNode& node, MoveFan& fan, int target) {
        EndgameCache& cache = m_task.cache;
        std::array<std::uint64_t, maxColumns> checks;
        Agenda agenda = agendaOf(node, fan);
        for (unsigned left = fan.columns; left != 0; left &= left - 1) {
            const int column = std::countr_zero(left);
            checks[column] = PositionSignature::checkOf(essenceOf(fan, column), node.emptyCells);
            hwy::Prefetch(cache.addressOf(checks[column]));
        }
        rankMoves(node, fan, target, agenda);
        for (unsigned left = fan.columns; left != 0; left &= left - 1)
            learn(agenda, std::countr_zero(left), cache.find(checks[std::countr_zero(left)]), target);

        // One move that reaches the target answers the question, whatever the others would score.
        while (agenda.bound < target && agenda.columns != 0) {
            const int column = takeNext(agenda);
            const int bound = search(childNode(node, fan, column), 1 - target);
            if (m_abandoned != 0)
                return 0;
            cache.store(checks[column], ScoreRange::fromBound(bound, 1 - target));
            agenda.bound = std::max(agenda.bound, -bound);
        }
        return agenda.bound;
    }

    /// The same with the shared table, and with the other threads.
    HWY_INLINE int searchOpening(const SearchNode& node, MoveFan& fan, int target) {
        std::array<PositionSignature, maxColumns> signatures;
        for (unsigned left = fan.columns; left != 0; left &= left - 1) {
            const int column = std::countr_zero(left);
            signatures[column] = PositionSignature::of(essenceOf(fan, column), node.emptyCells, shape());
            hwy::Prefetch(static_cast<const char*>(m_task.table.addressOf(signatures[column])));
        }
        Agenda agenda = agendaOf(node, fan);
        rankMoves(node, fan, target, agenda); // while the table's entries are on their way
        for (unsigned left = fan.columns; left != 0; left &= left - 1)
            learn(agenda, std::countr_zero(left), m_task.table.find(signatures[std::countr_zero(left)]), target);

        // The first move usually settles the node, so all threads search it. Only then do they part.
        unsigned mayPutOff = 0;
        for (bool isFirst = true; agenda.bound < target && agenda.columns != 0; isFirst = false) {
            const int column = takeNext(agenda);
            if (isFirst && m_task.teamwork != nullptr)
                mayPutOff = agenda.columns;
            if ((mayPutOff >> column & 1) != 0 && m_task.teamwork->busy.contains(signatures[column])) {
                mayPutOff ^= 1U << column;
                putOff(agenda, column);
                continue;
            }
            const SearchNode child = childNode(node, fan, column);
            const Question question{signatures[column], 1 - target};
            const int bound =
                m_task.teamwork != nullptr ? searchInTeam(child, question) : searchAndStore(child, question);
            if (m_abandoned != 0)
                return 0;
            agenda.bound = std::max(agenda.bound, -bound);
        }
        return agenda.bound;
    }

    HWY_INLINE int searchAndStore(const SearchNode& node, const Question& question) {
        const std::uint64_t nodesBefore = m_nodes;
        const int bound = search(node, question.target);
        if (m_abandoned == 0)
            m_task.table.store(question.signature, ScoreRange::fromBound(bound, question.target),
                               m_nodes - nodesBefore);
        return bound;
    }

    /// Takes another thread's answer if that comes first.
    int searchInTeam(const SearchNode& node, const Question& question) {
        while (true) {
            const ScoreRange known = m_task.table.find(question.signature);
            if (known.decides(question.target))
                return known.lower >= question.target ? known.lower : known.upper;
            m_path[m_pathLength++] = question;
            m_task.teamwork->busy.enter(question.signature);
            const int bound = searchAndStore(node, question);
            m_task.teamwork->busy.leave(question.signature);
            if (m_abandoned != m_pathLength--)
                return bound;
            m_abandoned = 0;
        }
    }

    HWY_INLINE static Agenda agendaOf(const SearchNode& node, const MoveFan& fan) {
        return {fan.columns, -(node.emptyCells - 2) / 2, {}};
    }

    /// A rank is positive and has the column in its low bits, so that the largest names the next move.
    HWY_INLINE void rankMoves(const SearchNode& node, MoveFan& fan, int target, Agenda& agenda) const {
        const bool hasChoice = (agenda.columns & (agenda.columns - 1)) != 0;
        if (hasChoice)
            judgeMoves(node, moveWeights[weightsRow(node, target)], shape(), fan);
        for (int column = 0; column < shape().columns; ++column) {
            const int promise = hasChoice ? static_cast<std::int32_t>(fan.promise[column]) : 0;
            agenda.ranks[column] = (promise + 2 * promiseSpan) << columnBits | column;
        }
    }

    /// Uses what a table knows about the position after a move, whose score is the rival's. Its bounds were proved, so
    /// a move that they keep below the target is struck off, and one that they lift to it ends the search.
    HWY_INLINE static void learn(Agenda& agenda, int column, ScoreRange child, int target) {
        const bool fails = -child.lower < target;
        const bool succeeds = -child.upper >= target;
        agenda.columns ^= static_cast<unsigned>(fails) << column;
        agenda.bound = std::max(
            {agenda.bound, fails ? -child.lower : -ScoreRange::limit, succeeds ? -child.upper : -ScoreRange::limit});
    }

    HWY_INLINE static int takeNext(Agenda& agenda) {
        int highest = 0;
        for (int column = 0; column < maxColumns; ++column)
            highest = std::max(highest, agenda.ranks[column] & -static_cast<int>(agenda.columns >> column & 1));
        const int next = highest & ((1 << columnBits) - 1);
        agenda.columns ^= 1U << next;
        return next;
    }

    HWY_INLINE static void putOff(Agenda& agenda, int column) {
        agenda.columns |= 1U << column;
        agenda.ranks[column] -= promiseSpan << columnBits;
    }

    /// Whether to go on. If not, m_abandoned says how far to unwind.
    HWY_NOINLINE bool poll() {
        m_nextPoll = std::min(m_nodes + nodesBetweenPolls, m_task.nodeBudget);
        if (m_nodes >= m_task.nodeBudget || m_task.stop.load(std::memory_order_relaxed) ||
            (m_task.teamwork != nullptr && m_task.teamwork->answered.load(std::memory_order_relaxed)))
            m_abandoned = everything;
        for (int depth = 0; depth < m_pathLength && m_abandoned == 0; ++depth) {
            if (m_task.table.find(m_path[depth].signature).decides(m_path[depth].target))
                m_abandoned = depth + 1;
        }
        return m_abandoned == 0;
    }

    PerColumn m_columnCells{};
    SolverShape m_shape;
    ProofTask m_task;
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nextPoll = 0;
    /// 0 while searching; else `everything`, or the place on the path, from 1, that another thread has answered.
    int m_abandoned = 0;
    int m_pathLength = 0;
    std::array<Question, maxCells> m_path;
};

} // namespace parlor::HWY_NAMESPACE::lanes

namespace parlor::HWY_NAMESPACE {

ProofResult proveOnTarget(const SolverPosition& position, int target, const ProofTask& task) {
    if (position.shape() == standardShape)
        return lanes::Prover<true>(standardShape, task).run(position, target);
    return lanes::Prover<false>(position.shape(), task).run(position, target);
}

} // namespace parlor::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor {

HWY_EXPORT(proveOnTarget);

ProofResult proveScore(const SolverPosition& position, int target, const ProofTask& task) {
    return HWY_DYNAMIC_DISPATCH(proveOnTarget)(position, target, task);
}

} // namespace parlor
#endif
