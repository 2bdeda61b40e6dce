#include "models/connect4/rules/BoardRules.h"

namespace parlor {

namespace {

class GravityRules : public BoardRules {
    Q_DECLARE_TR_FUNCTIONS(GravityRules)
    using Kind = BoardMove::Kind;
    enum Phase : std::uint8_t { NothingToTurn, MayTurn, JustTurned };

public:
    GravityRules()
        : BoardRules({.key = "gravity",
                      .moveKinds = {Kind::Drop, Kind::TurnLeft, Kind::TurnRight},
                      .sampleGame = "44355432643r"}) {}

    QString title() const override { return tr("Gravity Wins"); }
    QString summary() const override {
        return tr("Drop a disc, or turn the board on its side and let all discs fall. Four in a line wins.");
    }
    QString details() const override {
        return tr("These are Parlor's own rules for the rotating board. Instead of dropping a disc, you may give the "
                  "board a quarter turn to the left or right, and all discs fall. You cannot turn an empty board, or "
                  "straight after another turn. If a turn makes lines for both players, the one who turned wins; if "
                  "for one player, that player. A full board with no line is a tie.");
    }

    void apply(BoardState& state, BoardMove move, MoveEffects* effects) const override {
        if (move.kind == Kind::Drop) {
            BoardRules::apply(state, move, effects);
            state.phase = MayTurn;
            return;
        }
        state.board = turned(state.board, move.kind == Kind::TurnRight, effects);
        state.phase = JustTurned;
        awardLines(state);
        state.passTurn();
    }

protected:
    BoardMoves offer(const BoardState& state) const override {
        BoardMoves moves = BoardRules::offer(state);
        if (state.phase == MayTurn) {
            moves.add({Kind::TurnLeft});
            moves.add({Kind::TurnRight});
        }
        return moves;
    }

    QString objection(const BoardState& state, BoardMove move) const override {
        if (move.kind == Kind::Drop)
            return {};
        return state.phase == JustTurned ? tr("The board cannot be turned twice in a row.")
                                         : tr("An empty board cannot be turned.");
    }

private:
    static GameBoard turned(const GameBoard& board, bool clockwise, MoveEffects* effects) {
        GameBoard after({board.rows(), board.columns()});
        if (effects)
            effects->quarterTurns = clockwise ? 1 : -1;
        // The column beside the new floor lands first.
        for (int newRow = 0; newRow < board.columns(); ++newRow) {
            const int column = clockwise ? board.columns() - 1 - newRow : newRow;
            for (int row = 0; row < board.height(column); ++row) {
                const Side side = (board.discs(Side::First)[column] >> row & 1U) != 0 ? Side::First : Side::Second;
                const int newColumn = clockwise ? row : board.rows() - 1 - row;
                const int landing = after.drop(newColumn, side);
                if (effects)
                    effects->movements.push_back({side, {newColumn, newRow}, {newColumn, landing}});
            }
        }
        return after;
    }
};

} // namespace

const BoardRules& gravityRules() {
    static const GravityRules rules;
    return rules;
}

} // namespace parlor
