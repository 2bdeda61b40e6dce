#include "models/connect4/search/GeneralSearch.h"

#include <tuple>
#include <utility>

namespace parlor {

namespace {

std::size_t tableSizeFor(std::int64_t nodes) {
    return std::bit_ceil(static_cast<std::size_t>(std::clamp<std::int64_t>(nodes / 8, 256, 1 << 19)));
}

int forSide(int score, Side from, Side to) {
    return from == to ? score : -score;
}

} // namespace

GeneralSearch::GeneralSearch(const MoveHistory& history, const SearchStyle& style, const std::atomic<bool>& stop)
    : m_history(history),
      m_rules(history.rules()),
      m_style(style),
      m_stop(stop),
      m_firstSidesEstimate(forSide(m_rules.estimate(history.state()), history.state().mover, Side::First)),
      m_table(tableSizeFor(style.nodes)) {}

ScoredMove GeneralSearch::best(Random& random) {
    std::vector<Candidate> candidates;
    for (const BoardMove move : m_history.legalMoves())
        candidates.push_back({{move}, random.below(m_style.noise + 1)});
    random.shuffle(candidates);
    while (mayDeepen()) {
        // The leader goes first, so that a round that is cut short can only improve on the last one.
        for (auto tried = candidates.begin(); tried != candidates.end(); ++tried) {
            const Candidate& leader = candidates.front();
            const int toBeat = leader.appeal() - (leader.scored.isDecisive() ? 0 : tried->luck);
            const int alpha = tried == candidates.begin() ? -infinity : toBeat;
            const int score = scoreMove(m_history.state(), tried->scored.move, m_depth, alpha, infinity);
            if (m_gaveUp)
                break;
            if (score > alpha) {
                tried->scored.score = score;
                std::rotate(candidates.begin(), tried, tried + 1);
            }
        }
        if (candidates.front().scored.isDecisive() || (candidates.size() == 1 && m_depth >= certainDepth))
            break;
    }
    return candidates.front().scored;
}

std::vector<ScoredMove> GeneralSearch::scoreAll() {
    std::vector<ScoredMove> settled;
    for (const BoardMove move : m_history.legalMoves())
        settled.push_back({move});
    while (mayDeepen()) {
        std::vector<ScoredMove> deeper = settled;
        for (ScoredMove& scored : deeper) {
            if (!scored.isDecisive())
                scored.score = scoreMove(m_history.state(), scored.move, m_depth, -infinity, infinity);
        }
        if (!m_gaveUp)
            settled = deeper;
    }
    // Ties are ordered too, so that every library sorts alike.
    const auto rank = [](const ScoredMove& scored) {
        return std::tuple(-scored.score, scored.move.kind, scored.move.column);
    };
    std::ranges::sort(settled, {}, rank);
    return settled;
}

bool GeneralSearch::mayDeepen() {
    return std::exchange(m_metHorizon, false) && !m_gaveUp && ++m_depth <= m_style.depth;
}

int GeneralSearch::scoreMove(const BoardState& state, BoardMove move, int depth, int alpha, int beta) {
    if ((++m_nodes > m_style.nodes && m_depth > certainDepth) || m_stop.load(std::memory_order_relaxed))
        m_gaveUp = true;
    if (m_gaveUp)
        return 0;
    BoardState next = state;
    m_rules.apply(next, move, nullptr);
    if (!next.isOver() && m_rules.traits().drawsByRepetition && m_history.wouldDrawByRepetition(next.key()))
        return 0;
    // Taking a disc in hand is half a move: the position cannot be judged until it is put down.
    const int depthLeft = next.hasDiscInHand() ? depth : depth - 1;
    int score = 0;
    ++m_movesMade[indexOf(state.mover)];
    if (next.isOver())
        score = scoreEnding(next, state.mover, depth);
    else if (next.mover == state.mover)
        score = search(next, depthLeft, alpha, beta);
    else
        score = -search(next, depthLeft, -beta, -alpha);
    --m_movesMade[indexOf(state.mover)];
    return score;
}

int GeneralSearch::scoreEnding(const BoardState& ended, Side mover, int depth) const {
    const std::optional<Side> winner = ended.winner();
    if (!winner)
        return 0;
    if (m_depth - depth >= m_style.diagonalSight && !m_rules.winningLines(ended).empty() &&
        !ended.board.hasStraightLine(*winner, m_rules.traits().lineLength))
        return overlooked;
    return forSide(ScoredMove::winScore - m_movesMade[indexOf(*winner)], *winner, mover);
}

int GeneralSearch::search(const BoardState& state, int depth, int alpha, int beta) {
    if (depth == 0)
        return estimate(state);
    const std::uint64_t key = state.key();
    Entry& entry = m_table[key & (m_table.size() - 1)];
    const bool isKnown = entry.key == key;
    if (isKnown && entry.depth >= depth) {
        const int known = shiftedToRoot(entry.score, state.mover, 1);
        if (entry.bound == Bound::Exact || (entry.bound == Bound::Lower ? known >= beta : known <= alpha))
            return known;
    }
    const std::optional<BoardMove> favourite = isKnown ? std::optional(entry.move) : std::nullopt;
    const int quickestWin = ScoredMove::winScore - m_movesMade[indexOf(state.mover)] - 1;
    BoardMoves moves = m_rules.legalMoves(state);
    ScoredMove leader{{}, overlooked};
    for (int place = 0; place < moves.size() && leader.score < std::min(beta, quickestWin); ++place) {
        bringForward(state, moves, place, favourite);
        const int toBeat = std::max(alpha, leader.score);
        // Most later moves are worse, which a narrow window shows at less cost.
        const int ceiling = place == 0 || depth == 1 ? beta : toBeat + 1;
        int score = scoreMove(state, moves[place], depth, toBeat, ceiling);
        if (score >= ceiling && score < beta)
            score = scoreMove(state, moves[place], depth, toBeat, beta);
        if (m_gaveUp)
            return 0;
        if (score > leader.score)
            leader = {moves[place], score};
    }
    if (leader.score == overlooked)
        return estimate(state);
    if (leader.score > alpha)
        meritOf(state.mover, leader.move) += depth * depth;
    const Bound bound = leader.score >= beta ? Bound::Lower : leader.score > alpha ? Bound::Exact : Bound::Upper;
    entry = {key, static_cast<std::int16_t>(shiftedToRoot(leader.score, state.mover, -1)),
             static_cast<std::int8_t>(depth), bound, leader.move};
    return leader.score;
}

int GeneralSearch::estimate(const BoardState& state) {
    m_metHorizon = true;
    const int present = forSide(m_firstSidesEstimate, Side::First, state.mover);
    const int guess =
        present + std::clamp(m_rules.estimate(state) - present, -m_style.estimateSwing, m_style.estimateSwing);
    return std::clamp(guess, -ScoredMove::leastWinScore / 2, ScoredMove::leastWinScore / 2);
}

/// Puts the most promising of the moves not yet tried at `place`; a cut-off often saves sorting the rest.
void GeneralSearch::bringForward(const BoardState& state, BoardMoves& moves, int place,
                                 std::optional<BoardMove> favourite) {
    int chosen = place;
    int highest = std::numeric_limits<int>::min();
    for (int index = place; index < moves.size(); ++index) {
        const BoardMove move = moves[index];
        if (move == favourite) {
            chosen = index;
            break;
        }
        const int promise = meritOf(state.mover, move) - std::abs(2 * move.column + 1 - state.board.columns());
        if (promise > highest) {
            highest = promise;
            chosen = index;
        }
    }
    std::swap(moves[place], moves[chosen]);
}

int& GeneralSearch::meritOf(Side side, BoardMove move) {
    return m_merits[indexOf(side)][static_cast<int>(move.kind)][move.column];
}

/// The table counts a win's moves from its own position, and the search from the root.
int GeneralSearch::shiftedToRoot(int score, Side mover, int direction) const {
    if (score >= ScoredMove::leastWinScore)
        return score - direction * m_movesMade[indexOf(mover)];
    if (score <= -ScoredMove::leastWinScore)
        return score + direction * m_movesMade[indexOf(opponentOf(mover))];
    return score;
}

} // namespace parlor
