#include "models/connect4/coach/SlowClue.h"

namespace parlor {

namespace {

int discsOn(const GameBoard& board, const SketchedLine& sketched) {
    int discs = 0;
    for (int column = sketched.line.from.column; column <= sketched.line.to.column; ++column) {
        for (int row = 0; row < board.height(column); ++row)
            discs += sketched.line.contains({column, row}) && board.at({column, row}) == sketched.side ? 1 : 0;
    }
    return discs;
}

} // namespace

SlowClue SlowClue::of(const MoveHistory& game, int ply, const Mistake& mistake, const std::optional<ForcedWin>& win) {
    const auto isDrop = [](BoardMove move) { return move.kind == BoardMove::Kind::Drop; };
    const auto& [played, best] = mistake.review;
    if (mistake.kind < MistakeKind::LostWin || mistake.kind > MistakeKind::GaveWay || !isDrop(played.move))
        return {};
    const GameBoard& board = game.stateAt(ply + 1).board;
    const BoardSketch spoiled = threatAt(game.rules(), board, mistake.side, *cellOfMove(board, played.move));
    if (!spoiled.marks.empty())
        return {Kind::SpoiledThreat, spoiled};

    const Side rival = opponentOf(mistake.side);
    if (game.state().winner() == rival && played.outlook == MoveVerdict::Outlook::Loss && isDrop(best.move) &&
        std::all_of(game.moves().begin() + ply, game.moves().end(), isDrop)) {
        for (const DiscLine& line : game.rules().winningLines(game.state())) {
            if (line.contains(*cellOfMove(board, best.move)))
                return {Kind::KeyCell, {{}, {{line, rival}}}};
        }
    }
    if (!win)
        return {};
    const bool isHalfMade = std::ranges::any_of(
        win->sketch.lines, [&board](const SketchedLine& line) { return discsOn(board, line) >= 2; });
    return isHalfMade && win->plan != ForcedWin::Plan::Other ? SlowClue{Kind::Plan, win->sketch}
                                                             : SlowClue{Kind::FarOff, {}};
}

} // namespace parlor
