#include "models/connect4/coach/Mistake.h"

#include "models/connect4/search/SolverJudge.h"

namespace parlor {

namespace {

using Outlook = MoveVerdict::Outlook;

constexpr int movesThatGiveWay = 4;
/// Beside so long a win, one that is only a little slower lies out of sight, and may well have been played.
constexpr int winNearHorizon = 8;

bool endsWithin(const MoveVerdict& verdict, Outlook outlook, int moves) {
    return verdict.outlook == outlook && verdict.winnersMoves <= moves;
}

/// The rival's win that stood open before the move, and still does.
std::optional<BoardMove> unblockedWin(const BoardRules& rules, const BoardState& before, BoardMove played) {
    const Side rival = opponentOf(before.mover);
    const BoardMoves standing = winningMoves(rules, before, rival);
    for (const BoardMove move : winningMoves(rules, stateAfter(rules, before, played), rival)) {
        if (standing.contains(move))
            return move;
    }
    return std::nullopt;
}

MistakeKind kindOfLossAtOnce(const BoardRules& rules, const BoardState& before, BoardMove played) {
    if (unblockedWin(rules, before, played))
        return MistakeKind::MissedBlock;
    const BoardMoves wins = winningMoves(rules, stateAfter(rules, before, played), opponentOf(before.mover));
    return played.kind == BoardMove::Kind::Drop && wins.contains(played) ? MistakeKind::UnderThreat
                                                                         : MistakeKind::AllowedWin;
}

void markMove(Mistake& mistake, const GameBoard& board, BoardMove move, CellMark::Kind kind, Side side) {
    if (const std::optional<BoardCell> cell = cellOfMove(board, move))
        mistake.sketch.marks.push_back({*cell, kind, side});
}

void sketchTrap(Mistake& mistake, const BoardRules& rules, const BoardState& from, BoardMove move) {
    const Trap trap = Trap::in(rules, stateAfter(rules, from, move));
    mistake.keyMove = move;
    mistake.trap = trap.shape;
    // Any other move shifts discs, so that the trap's lines would not fit the board that is shown.
    if (move.kind == BoardMove::Kind::Drop)
        mistake.sketch.add(trap.sketch);
    markMove(mistake, from.board, move, CellMark::Kind::Planned, from.mover);
}

} // namespace

QString mistakeKey(MistakeKind kind) {
    constexpr std::array keys{"missed-win", "missed-block", "under-threat", "allowed-fork", "missed-fork",
                              "lost-win",   "lost-draw",    "gave-way",     "allowed-win",  "doubtful"};
    return keys.at(static_cast<std::size_t>(kind));
}

std::optional<MistakeKind> mistakeKindOf(const BoardRules& rules, const BoardState& before, const MoveReview& review) {
    const auto& [played, best] = review;
    if (endsWithin(best, Outlook::Win, 1) && !endsWithin(played, Outlook::Win, 1))
        return MistakeKind::MissedWin;
    if (endsWithin(played, Outlook::Loss, 1) && !endsWithin(best, Outlook::Loss, 1))
        return kindOfLossAtOnce(rules, before, played.move);
    const bool hasForks = rules.traits().discsToKeep == 0;
    if (hasForks && endsWithin(played, Outlook::Loss, 2) && !endsWithin(best, Outlook::Loss, 2))
        return MistakeKind::AllowedFork;
    if (hasForks && endsWithin(best, Outlook::Win, 2) && !endsWithin(played, Outlook::Win, 2))
        return MistakeKind::MissedFork;
    if (best.outlook == Outlook::Win && best.winnersMoves >= winNearHorizon && played.outlook == Outlook::Open &&
        !played.isExact)
        return MistakeKind::Doubtful;
    if (played.outlook < best.outlook)
        return best.outlook == Outlook::Win ? MistakeKind::LostWin : MistakeKind::LostDraw;
    if (best.outlook == Outlook::Loss && best.winnersMoves - played.winnersMoves >= movesThatGiveWay)
        return MistakeKind::GaveWay;
    return review.severity() > 0 ? std::optional(MistakeKind::Doubtful) : std::nullopt;
}

std::vector<std::optional<MistakeKind>> mistakeKindsIn(const MoveHistory& game, Solver& solver) {
    const std::atomic<bool> never = false;
    std::vector<std::optional<MistakeKind>> kinds(game.length());
    // The late positions are the quick ones, and what the solver learns there speeds up the earlier ones.
    std::optional<int> laterScore;
    for (int ply = game.length() - 1; ply >= 0; --ply) {
        const SolverPosition position = SolverJudge::positionOf(game.upTo(ply));
        const std::int8_t column = game.moves()[ply].column;
        const int played = laterScore ? -*laterScore : *solver.columnScore(position, column, never);
        laterScore = solver.score(position, never);
        // The kind depends on how good the best move is, not on which it is.
        kinds[ply] = mistakeKindOf(game.rules(), game.stateAt(ply),
                                   {SolverJudge::verdictOf(position, {column, played}),
                                    SolverJudge::verdictOf(position, {column, *laterScore})});
    }
    return kinds;
}

std::optional<Mistake> Mistake::find(const BoardRules& rules, const BoardState& before, const MoveReview& review) {
    const std::optional<MistakeKind> found = mistakeKindOf(rules, before, review);
    if (!found)
        return std::nullopt;
    Mistake mistake;
    mistake.kind = *found;
    mistake.review = review;
    mistake.side = before.mover;
    const BoardMove played = review.played.move;
    const bool isDrop = played.kind == BoardMove::Kind::Drop;
    mistake.isSketchedBefore = !isDrop && (!mistake.isAboutRivalsWin() || *found == MistakeKind::Doubtful);
    const BoardState after = stateAfter(rules, before, played);
    const Side rival = opponentOf(before.mover);

    if (*found == MistakeKind::MissedWin) {
        mistake.keyMove = review.best.move;
        mistake.sketch = openWinsOf(rules, before, before.mover);
    } else if (*found == MistakeKind::MissedFork) {
        sketchTrap(mistake, rules, before, review.best.move);
    } else if (*found == MistakeKind::AllowedFork) {
        if (const std::optional<BoardMove> move = trapMove(rules, after, rival))
            sketchTrap(mistake, rules, after, *move);
    } else if (endsWithin(review.played, Outlook::Loss, 1)) {
        if (const BoardMoves wins = winningMoves(rules, after, rival); !wins.empty())
            mistake.keyMove = unblockedWin(rules, before, played).value_or(wins[0]);
        mistake.sketch = openWinsOf(rules, after, rival);
    }
    if (isDrop || mistake.isSketchedBefore) {
        markMove(mistake, before.board, played, CellMark::Kind::Faulted, before.mover);
        markMove(mistake, before.board, review.best.move, CellMark::Kind::Suggested, before.mover);
    }
    return mistake;
}

bool Mistake::isAboutRivalsWin() const {
    if (kind == MistakeKind::MissedWin || kind == MistakeKind::MissedFork || review.played.outlook != Outlook::Loss)
        return false;
    // Of two wins, the shorter is easier to follow.
    return kind != MistakeKind::LostWin || review.played.winnersMoves <= review.best.winnersMoves;
}

int Mistake::severity() const {
    const bool isAtOnce = kind == MistakeKind::MissedWin || endsWithin(review.played, Outlook::Loss, 1);
    return isAtOnce || review.severity() > 1 ? 2 : 1;
}

} // namespace parlor
