#pragma once

#include "models/connect4/MoveHistory.h"

#include <atomic>

namespace parlor {

/// How well a search plays.
struct SearchStyle {
    static constexpr int unlimited = 100'000;

    int depth = 64;                ///< in moves; the budget never cuts the first two short
    std::int64_t nodes = 0;        ///< the budget, counted in positions so that a seed replays on any machine
    int noise = 0;                 ///< the most that chance adds to a move's score, unless the move decides the game
    int estimateSwing = unlimited; ///< the most that a guess may differ from that of the present position
    int diagonalSight = unlimited; ///< a diagonal win that lies more moves ahead than this is overlooked
};

struct ScoredMove {
    static constexpr int winScore = 30'000;
    static constexpr int leastWinScore = winScore - 1'000;

    BoardMove move;
    int score = 0; ///< for the mover: an estimate, or winScore less the winner's moves

    bool isDecisive() const { return std::abs(score) >= leastWinScore; }
    int winnersMoves() const { return winScore - std::abs(score); }
};

/// An alpha-beta search that deepens until its budget is spent. It knows only BoardRules, so it plays every variant on
/// every size. One object makes one search of an unfinished game; after a stop its answer means nothing.
class GeneralSearch {
public:
    GeneralSearch(const MoveHistory& history, const SearchStyle& style, const std::atomic<bool>& stop);

    /// The move that looks best; chance settles ties.
    ScoredMove best(Random& random);
    /// Every legal move, each searched to the same depth, the best first.
    std::vector<ScoredMove> scoreAll();

    std::int64_t nodes() const { return m_nodes; }

private:
    enum class Bound : std::uint8_t { Upper, Lower, Exact };
    struct Entry {
        std::uint64_t key = 0;
        std::int16_t score = 0;
        std::int8_t depth = -1;
        Bound bound = Bound::Upper;
        BoardMove move;
    };
    struct Candidate {
        ScoredMove scored;
        int luck = 0;

        int appeal() const { return scored.score + (scored.isDecisive() ? 0 : luck); }
    };
    static constexpr int infinity = ScoredMove::winScore + 1;
    static constexpr int overlooked = -infinity - 1;
    static constexpr int certainDepth = 2;

    bool mayDeepen();
    int scoreMove(const BoardState& state, BoardMove move, int depth, int alpha, int beta);
    int scoreEnding(const BoardState& ended, Side mover, int depth) const;
    int search(const BoardState& state, int depth, int alpha, int beta);
    int estimate(const BoardState& state);
    void bringForward(const BoardState& state, BoardMoves& moves, int place, std::optional<BoardMove> favourite);
    int& meritOf(Side side, BoardMove move);
    int shiftedToRoot(int score, Side mover, int direction) const;

    const MoveHistory& m_history;
    const BoardRules& m_rules;
    const SearchStyle m_style;
    const std::atomic<bool>& m_stop;
    const int m_firstSidesEstimate;
    std::vector<Entry> m_table;
    std::array<std::array<std::array<int, BoardSize::most>, BoardMove::kindCount>, 2> m_merits{};
    std::array<int, 2> m_movesMade{}; ///< by each side, since the root
    std::int64_t m_nodes = 0;
    int m_depth = 0;
    bool m_metHorizon = true;
    bool m_gaveUp = false;
};

} // namespace parlor
