#pragma once

#include "models/connect4/engine/OpeningBook.h"
#include "models/connect4/engine/Solver.h"

#include <functional>

namespace parlor {

/// What a book is to hold. Plies count from the root.
struct BookPlan {
    SolverPosition root;
    /// The score of every position through this ply.
    int fullPlies = 8;
    /// The best moves of every position that a perfect player can meet, in either seat, through this ply.
    int perfectPlies = 10;
    /// Through this ply, the same for those that follow a costly one.
    int deepestPlies = 16;
    /// A position is costly if its best moves took more nodes than this.
    std::uint64_t costlyNodes = 1'000'000;
};

/// Adds to a book what a plan asks for and the book lacks, until the book is full. The book is the whole state of the
/// work, so a build that was stopped goes on from where it was.
class BookBuilder {
public:
    /// How far the work on one ply has come.
    struct Progress {
        int ply;
        std::size_t done;
        std::size_t total;
    };

    /// Give `solver` a large table, since the positions share much of their work. `onEntry` follows each new entry.
    BookBuilder(OpeningBook& book, Solver& solver, const std::atomic<bool>& stop,
                std::function<void(const Progress&)> onEntry);

    /// False if it was stopped.
    bool build(const BookPlan& plan);

private:
    using Positions = std::vector<SolverPosition>;

    void addEveryPosition(const BookPlan& plan);
    void addPerfectPlay(const BookPlan& plan);
    Positions nextTurns(const Positions& turns, bool onlyAfterCostly) const;
    std::optional<BookEntry> solve(const SolverPosition& position, bool withBestMoves, const BookPlan& plan);
    void fill(const Positions& positions, bool withBestMoves, const BookPlan& plan);

    OpeningBook& m_book;
    Solver& m_solver;
    const std::atomic<bool>& m_stop;
    std::function<void(const Progress&)> m_onEntry;
};

/// Whether `solver`, which should have no book, finds the entry's score and best columns. Nothing if it was stopped.
std::optional<bool> confirmBookEntry(const SolverPosition& position, const BookEntry& entry, Solver& solver,
                                     const std::atomic<bool>& stop);

} // namespace parlor
