#include "models/connect4/search/PopOutJudge.h"

#include "models/connect4/engine/SolverPosition.h"

namespace parlor {

namespace {

/// The fewest pops and drops, by anyone, that turn one board into the other.
int pliesBetween(const GameBoard& from, const GameBoard& to) {
    int plies = 0;
    for (int column = 0; column < from.columns(); ++column) {
        int kept = std::min(from.height(column), to.height(column));
        const auto topOf = [&](int discs) { return from.discs(Side::First)[column] >> (from.height(column) - discs); };
        while (topOf(kept) != (to.discs(Side::First)[column] & ((1U << kept) - 1)))
            --kept;
        plies += from.height(column) + to.height(column) - 2 * kept;
    }
    return plies;
}

MoveVerdict verdictOfEnd(BoardMove move, int plies) {
    return {move, plies % 2 == 1 ? MoveVerdict::Outlook::Win : MoveVerdict::Outlook::Loss, (plies + 1) / 2, 0, true};
}

/// The solver's answers about one game, with its repetitions counted and within one budget.
class PopOutInquiry {
public:
    PopOutInquiry(PopOutSolver& solver, const MoveHistory& history, std::int64_t budget, const std::atomic<bool>& stop)
        : m_solver(solver), m_history(history), m_stop(stop), m_lastNode(solver.nodes() + budget) {
        for (int ply = 0; ply <= history.length(); ++ply) {
            const BoardState& state = history.stateAt(ply);
            if (history.wouldDrawByRepetition(state.key()))
                m_drawingBoards.push_back(state.board);
        }
    }

    /// A copy that may spend only `nodes` of what is left.
    PopOutInquiry limitedTo(std::uint64_t nodes) const {
        PopOutInquiry brief = *this;
        brief.m_lastNode = std::min(m_lastNode, m_solver.nodes() + nodes);
        return brief;
    }

    /// Nothing if the move does not end the game in a draw.
    std::optional<MoveVerdict> drawBy(BoardMove move) const {
        const BoardState next = after(m_history.state(), move);
        return next.isOver() && !next.winner() ? std::optional(MoveVerdict{.move = move, .isExact = true})
                                               : std::nullopt;
    }

    /// The plies to the end, by way of `move` if one is given; nothing beyond the horizon or the budget.
    std::optional<int> pliesToEnd(std::optional<BoardMove> move) const {
        for (int plies = 1; plies <= PopOutJudge::horizon; ++plies) {
            const std::optional<bool> ends =
                move ? winsAfter(m_history.state(), *move, plies) : winsWithin(m_history.state(), plies);
            if (ends != false)
                return ends ? std::optional(plies) : std::nullopt;
        }
        return std::nullopt;
    }

    /// Whether the move is a best one, where best play ends the game after `plies`.
    bool keepsTo(BoardMove move, int plies) const {
        if (plies % 2 == 1)
            return winsAfter(m_history.state(), move, plies) == true;
        if (plies == 2)
            return !after(m_history.state(), move).isOver();
        return winsAfter(m_history.state(), move, plies - 2) == false;
    }

private:
    BoardState after(BoardState state, BoardMove move) const {
        m_history.rules().apply(state, move, nullptr);
        if (!state.isOver() && m_history.wouldDrawByRepetition(state.key()))
            state.result = BoardResult::Draw;
        return state;
    }

    /// A draw by repetition can only spoil a win, and only while its board is within reach; until it no longer is, the
    /// moves are tried here. A position that has come up once is harmless, as the quickest win meets none twice.
    std::optional<bool> winsWithin(const BoardState& state, int plies) const {
        const std::optional<bool> wins = ask(state, plies);
        const auto isInReach = [&](const GameBoard& board) { return pliesBetween(state.board, board) < plies; };
        if (wins != true || std::ranges::none_of(m_drawingBoards, isInReach))
            return wins;
        const bool attacks = plies % 2 == 1;
        for (const BoardMove move : m_history.rules().legalMoves(state)) {
            if (const std::optional<bool> stillWins = winsAfter(state, move, plies); stillWins != !attacks)
                return stillWins;
        }
        return !attacks;
    }

    /// `plies` counts the move.
    std::optional<bool> winsAfter(const BoardState& state, BoardMove move, int plies) const {
        const BoardState next = after(state, move);
        if (next.isOver())
            return next.winner() == (plies % 2 == 1 ? state.mover : next.mover);
        return plies > 1 ? winsWithin(next, plies - 1) : false;
    }

    std::optional<bool> ask(const BoardState& state, int plies) const {
        try {
            return m_solver.winsWithin(state, plies, m_stop, m_lastNode);
        } catch (const std::bad_alloc&) {
            // With no room for the table, an estimate is better than a game that never goes on.
            return std::nullopt;
        }
    }

    PopOutSolver& m_solver;
    const MoveHistory& m_history;
    const std::atomic<bool>& m_stop;
    std::uint64_t m_lastNode;
    std::vector<GameBoard> m_drawingBoards;
};

} // namespace

JudgeReach PopOutJudge::reachOn(BoardSize size) {
    return SolverPosition::fits(size.columns, size.rows) ? JudgeReach::Horizon : JudgeReach::None;
}

std::optional<MoveVerdict> PopOutJudge::best(const MoveHistory& history, std::span<const int> preferredColumns,
                                             std::int64_t budget, const std::atomic<bool>& stop) {
    const PopOutInquiry inquiry(m_solver, history, budget, stop);
    const std::optional<int> plies = inquiry.pliesToEnd(std::nullopt);
    if (!plies)
        return std::nullopt;
    const BoardMoves legal = history.legalMoves();
    std::vector<BoardMove> moves(legal.begin(), legal.end());
    std::ranges::stable_sort(moves, {}, [&](BoardMove move) {
        return std::pair(std::ranges::find(preferredColumns, move.column) - preferredColumns.begin(),
                         std::abs(2 * move.column + 1 - history.size().columns));
    });
    // The table holds one best move by now. To rule out all that come before it would take longer than finding it did.
    constexpr std::uint64_t glance = 10'000;
    for (const std::uint64_t nodes : {glance, static_cast<std::uint64_t>(budget)}) {
        for (const BoardMove move : moves) {
            if (inquiry.limitedTo(nodes).keepsTo(move, *plies))
                return verdictOfEnd(move, *plies);
        }
    }
    return std::nullopt;
}

std::optional<MoveVerdict> PopOutJudge::judge(const MoveHistory& history, BoardMove move, std::int64_t budget,
                                              const std::atomic<bool>& stop) {
    const PopOutInquiry inquiry(m_solver, history, budget, stop);
    if (const std::optional<MoveVerdict> draw = inquiry.drawBy(move))
        return draw;
    const std::optional<int> plies = inquiry.pliesToEnd(move);
    return plies ? std::optional(verdictOfEnd(move, *plies)) : std::nullopt;
}

} // namespace parlor
