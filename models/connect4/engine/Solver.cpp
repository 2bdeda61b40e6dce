#include "models/connect4/engine/Solver.h"

#include "models/connect4/engine/OpeningBook.h"
#include "models/connect4/engine/SearchTeam.h"

#include <thread>

namespace parlor {

namespace {

/// Bisects the range, but keeps to its outer halves while they last: a quick win or loss is far cheaper to prove or
/// refute than a score near a draw.
int nextTarget(ScoreRange range) {
    const int middle = range.lower + (range.upper - range.lower) / 2;
    return 1 + (middle <= 0 ? std::min(middle, range.lower / 2) : std::max(middle, range.upper / 2));
}

/// Each playable column once: the preferred ones, then the rest from the centre outward.
std::vector<int> columnsInOrder(const SolverPosition& position, std::span<const int> preference) {
    std::vector<int> order;
    const auto add = [&](int column) {
        if (position.canPlay(column) && std::ranges::find(order, column) == order.end())
            order.push_back(column);
    };
    std::ranges::for_each(preference, add);
    for (int left = (position.columns() - 1) / 2; left >= 0; --left) {
        add(left);
        add(position.columns() - 1 - left);
    }
    return order;
}

} // namespace

Solver::Solver(SolverOptions options) : m_options(options) {
    if (m_options.threads == 0)
        m_options.threads = static_cast<int>(std::thread::hardware_concurrency());
    m_options.threads = std::clamp(m_options.threads, 1, SolverOptions::maxThreads);
    m_options.tableMegabytes = std::max(m_options.tableMegabytes, 1);
}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

std::optional<int> Solver::score(const SolverPosition& position, const std::atomic<bool>& stop,
                                 std::uint64_t nodeBudget) {
    if (stop)
        return std::nullopt;
    if (position.canWinAtOnce())
        return position.winNowScore();
    if (const auto entry = fromBook(position))
        return entry->score;

    const std::uint64_t nodesBefore = m_nodes;
    ScoreRange range{-position.emptyCells() / 2, (position.emptyCells() - 1) / 2};
    while (range.lower < range.upper) {
        const int target = nextTarget(range);
        const auto bound = prove(position, target, stop, nodeBudget - (m_nodes - nodesBefore));
        if (!bound)
            return std::nullopt;
        (*bound >= target ? range.lower : range.upper) = *bound;
    }
    return range.lower;
}

std::optional<int> Solver::columnScore(const SolverPosition& position, int column, const std::atomic<bool>& stop,
                                       std::uint64_t nodeBudget) {
    if (stop || !position.canPlay(column))
        return std::nullopt;
    if (position.winsAtOnce(column))
        return position.winNowScore();
    const auto rivalScore = score(position.after(column), stop, nodeBudget);
    return rivalScore ? std::optional(-*rivalScore) : std::nullopt;
}

std::optional<SolvedMove> Solver::bestMove(const SolverPosition& position, std::span<const int> preference,
                                           const std::atomic<bool>& stop, std::uint64_t nodeBudget) {
    const std::uint64_t nodesBefore = m_nodes;
    const auto best = score(position, stop, nodeBudget);
    if (!best)
        return std::nullopt;

    const unsigned bookColumns = fromBook(position).value_or(BookEntry{}).bestColumns;
    const std::vector<int> order = columnsInOrder(position, preference);
    for (const int column : order) {
        std::optional<bool> isBest = true; // the last one must be
        if (bookColumns != 0)
            isBest = (bookColumns >> column & 1) != 0;
        else if (column != order.back())
            isBest = columnReaches(position, column, *best, stop, nodeBudget - (m_nodes - nodesBefore));
        if (!isBest)
            break;
        if (*isBest)
            return SolvedMove{column, *best};
    }
    return std::nullopt;
}

std::optional<bool> Solver::columnReaches(const SolverPosition& position, int column, int target,
                                          const std::atomic<bool>& stop, std::uint64_t nodeBudget) {
    if (stop || !position.canPlay(column))
        return std::nullopt;
    if (position.winsAtOnce(column))
        return position.winNowScore() >= target;
    if (target >= position.winNowScore())
        return false;
    const SolverPosition next = position.after(column);
    if (next.canWinAtOnce())
        return -next.winNowScore() >= target;
    if (const auto entry = fromBook(next))
        return -entry->score >= target;
    const auto rivalBound = prove(next, 1 - std::max(target, -ScoreRange::limit), stop, nodeBudget);
    return rivalBound ? std::optional(-*rivalBound >= target) : std::nullopt;
}

void Solver::clear() {
    if (m_team)
        m_team->clear();
}

std::optional<BookEntry> Solver::fromBook(const SolverPosition& position) const {
    return m_options.useBook && position.shape() == standardShape ? OpeningBook::builtIn().find(position)
                                                                  : std::nullopt;
}

std::optional<int> Solver::prove(const SolverPosition& position, int target, const std::atomic<bool>& stop,
                                 std::uint64_t nodeBudget) {
    if (!m_team)
        m_team = std::make_unique<SearchTeam>(static_cast<std::size_t>(m_options.tableMegabytes), m_options.threads);
    const ProofResult result = m_team->prove(position, target, stop, nodeBudget);
    m_nodes += result.nodes;
    return result.bound;
}

} // namespace parlor
