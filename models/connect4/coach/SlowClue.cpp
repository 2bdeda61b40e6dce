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

/// The lines through the cell where a drop lands that hold no disc of the mover's rival.
std::vector<SketchedLine> openLinesThrough(const BoardState& state, BoardMove drop, int length) {
    GameBoard open(state.board.size());
    for (int column = 0; column < open.columns(); ++column) {
        for (int row = 0; row < open.rows(); ++row)
            open.drop(column, state.board.at({column, row}).value_or(state.mover));
    }
    std::vector<SketchedLine> lines;
    for (const DiscLine& line : open.lines(state.mover, length)) {
        if (line.contains(*cellOfMove(state.board, drop)))
            lines.push_back({line, state.mover});
    }
    return lines;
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
    if (isHalfMade && win->plan != ForcedWin::Plan::Other)
        return {Kind::Plan, win->sketch};
    if (isDrop(best.move) && game.rules().traits().discsToKeep == 0) {
        const int length = game.rules().traits().lineLength;
        const std::vector<SketchedLine> better = openLinesThrough(game.stateAt(ply), best.move, length);
        const std::size_t own = openLinesThrough(game.stateAt(ply), played.move, length).size();
        if (better.size() > own + 1)
            return {Kind::MoreLines, {{}, better}, static_cast<int>(own)};
    }
    return {Kind::FarOff, {}};
}

} // namespace parlor
