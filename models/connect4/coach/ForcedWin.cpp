#include "models/connect4/coach/ForcedWin.h"

namespace parlor {

namespace {

/// More than any proof that a judge or a search finds.
constexpr int mostForcedPlies = 100;

ForcedWin::Plan planOf(const MoveHistory& game, int fromPly) {
    const Side winner = *game.state().winner();
    const auto isUnderThreat = [&](int ply) { return !winningMoves(game.rules(), game.stateAt(ply), winner).empty(); };
    const int lastReply = game.length() - 2;
    if (lastReply < fromPly)
        return ForcedWin::Plan::Other;
    if (!isUnderThreat(lastReply))
        return game.moves()[lastReply] == game.moves().back() ? ForcedWin::Plan::Waiting : ForcedWin::Plan::Other;
    for (int ply = lastReply - 2; ply >= fromPly; ply -= 2) {
        if (!isUnderThreat(ply))
            return ForcedWin::Plan::Trap;
    }
    return ForcedWin::Plan::Chain;
}

} // namespace

std::optional<ForcedWin> ForcedWin::after(const MoveHistory& start, MoveAdvisor& advisor,
                                          const std::atomic<bool>& stop) {
    MoveHistory game = start;
    while (!game.state().isOver() && game.length() < start.length() + mostForcedPlies) {
        const MoveVerdict best = advisor.quickBest(game, stop);
        if (stop || best.outlook == MoveVerdict::Outlook::Open)
            return std::nullopt;
        // When every move loses at once, a person still blocks one of the ways.
        const BoardMoves threats = winningMoves(game.rules(), game.state(), opponentOf(game.state().mover));
        const bool blocks = best.outlook == MoveVerdict::Outlook::Loss && best.winnersMoves == 1 && !threats.empty() &&
                            threats[0].kind == BoardMove::Kind::Drop && game.legalMoves().contains(threats[0]);
        game.playLegal(blocks ? threats[0] : best.move);
    }
    return game.state().winner() ? std::optional(of(game, start.length())) : std::nullopt;
}

ForcedWin ForcedWin::of(const MoveHistory& game, int fromPly) {
    ForcedWin win{game, fromPly, Plan::Other, {}};
    const auto isDrop = [](BoardMove move) { return move.kind == BoardMove::Kind::Drop; };
    if (fromPly == game.length() || !std::all_of(game.moves().begin() + fromPly, game.moves().end(), isDrop))
        return win;
    win.plan = planOf(game, fromPly);
    const Side winner = *game.state().winner();
    const BoardState& last = game.stateAt(game.length() - 1);
    const bool endsInTrap = win.plan == Plan::Chain || win.plan == Plan::Trap;
    win.sketch = endsInTrap ? Trap::in(game.rules(), game.stateAt(game.length() - 2)).sketch
                            : threatAt(game.rules(), last.board, winner, *cellOfMove(last.board, game.moves().back()));
    return win;
}

} // namespace parlor
