#include "models/connect4/engine/BookBuilder.h"

#include <unordered_set>

namespace parlor {

namespace {

constexpr unsigned everyColumn = (1U << standardShape.columns) - 1;

/// The distinct unfinished positions after each parent's `columnsOf(parent)`, with siblings kept together.
template <typename ColumnsOf>
std::vector<SolverPosition> childrenOf(const std::vector<SolverPosition>& parents, ColumnsOf columnsOf) {
    std::vector<SolverPosition> children;
    std::unordered_set<CellSet> seen;
    for (const SolverPosition& parent : parents) {
        const unsigned columns = columnsOf(parent);
        for (int column = 0; column < parent.columns(); ++column) {
            if ((columns >> column & 1) == 0 || !parent.canPlay(column) || parent.winsAtOnce(column))
                continue;
            const SolverPosition child = parent.after(column);
            if (!child.isFull() && seen.insert(child.key()).second)
                children.push_back(child);
        }
    }
    return children;
}

std::vector<SolverPosition> childrenOf(const std::vector<SolverPosition>& parents) {
    return childrenOf(parents, [](const SolverPosition&) { return everyColumn; });
}

/// Nothing unless the book has the position after every move.
std::optional<BookEntry> entryFromChildren(const SolverPosition& position, const OpeningBook& book) {
    BookEntry best{.score = -position.emptyCells()};
    for (int column = 0; column < position.columns(); ++column) {
        if (!position.canPlay(column))
            continue;
        const auto child =
            position.winsAtOnce(column) ? BookEntry{-position.winNowScore()} : book.find(position.after(column));
        if (!child)
            return std::nullopt;
        if (-child->score > best.score)
            best = {.score = -child->score};
        if (-child->score == best.score)
            best.bestColumns |= 1U << column;
    }
    return best;
}

std::optional<BookEntry> entryFromSearch(const SolverPosition& position, bool withBestMoves, Solver& solver,
                                         const std::atomic<bool>& stop) {
    const auto score = solver.score(position, stop);
    BookEntry entry{.score = score.value_or(0)};
    for (int column = 0; withBestMoves && column < position.columns(); ++column) {
        if (solver.columnReaches(position, column, entry.score, stop).value_or(false))
            entry.bestColumns |= 1U << column;
    }
    return stop ? std::nullopt : std::optional(entry);
}

} // namespace

BookBuilder::BookBuilder(OpeningBook& book, Solver& solver, const std::atomic<bool>& stop,
                         std::function<void(const Progress&)> onEntry)
    : m_book(book), m_solver(solver), m_stop(stop), m_onEntry(std::move(onEntry)) {}

bool BookBuilder::build(const BookPlan& plan) {
    addEveryPosition(plan);
    addPerfectPlay(plan);
    return !m_stop;
}

void BookBuilder::addEveryPosition(const BookPlan& plan) {
    std::vector<Positions> plies{{plan.root}};
    while (std::ssize(plies) <= plan.fullPlies)
        plies.push_back(childrenOf(plies.back()));
    // Only the deepest ply needs a search; each of the others follows from the one after it.
    for (int ply = plan.fullPlies; ply >= 0; --ply)
        fill(plies[ply], ply < plan.fullPlies, plan);
}

void BookBuilder::addPerfectPlay(const BookPlan& plan) {
    std::array<Positions, 2> turnsBySeat{Positions{plan.root}, childrenOf({plan.root})};
    for (int ply = 0; ply <= plan.deepestPlies && !m_stop; ++ply) {
        Positions& turns = turnsBySeat[ply % 2];
        if (ply >= 2)
            turns = nextTurns(turns, ply > plan.perfectPlies);
        fill(turns, true, plan);
    }
}

BookBuilder::Positions BookBuilder::nextTurns(const Positions& turns, bool onlyAfterCostly) const {
    Positions next = childrenOf(childrenOf(turns, [&](const SolverPosition& position) {
        const BookEntry entry = m_book.find(position).value_or(BookEntry{});
        return entry.isCostly || !onlyAfterCostly ? entry.bestColumns : 0U;
    }));
    std::erase_if(next, [](const SolverPosition& position) { return position.canWinAtOnce(); });
    return next;
}

std::optional<BookEntry> BookBuilder::solve(const SolverPosition& position, bool withBestMoves, const BookPlan& plan) {
    if (const auto entry = entryFromChildren(position, m_book))
        return entry;
    const std::uint64_t nodesBefore = m_solver.nodes();
    auto entry = entryFromSearch(position, withBestMoves, m_solver, m_stop);
    if (entry)
        entry->isCostly = withBestMoves && m_solver.nodes() - nodesBefore > plan.costlyNodes;
    return entry;
}

void BookBuilder::fill(const Positions& positions, bool withBestMoves, const BookPlan& plan) {
    for (std::size_t index = 0; index < positions.size() && !m_stop && !m_book.isFull(); ++index) {
        const SolverPosition& position = positions[index];
        const auto known = m_book.find(position);
        if (known && (known->bestColumns != 0 || !withBestMoves))
            continue;
        if (const auto entry = solve(position, withBestMoves, plan)) {
            m_book.set(position, *entry);
            m_onEntry({position.plies() - plan.root.plies(), index + 1, positions.size()});
        }
    }
}

std::optional<bool> confirmBookEntry(const SolverPosition& position, const BookEntry& entry, Solver& solver,
                                     const std::atomic<bool>& stop) {
    const auto found = entryFromSearch(position, entry.bestColumns != 0, solver, stop);
    if (!found)
        return std::nullopt;
    return found->score == entry.score && found->bestColumns == entry.bestColumns;
}

} // namespace parlor
