#include "models/connect4/rules/BoardRules.h"
#include "models/connect4/search/PopOutJudge.h"

namespace parlor {

namespace {

class PopOutRules : public BoardRules {
    Q_DECLARE_TR_FUNCTIONS(PopOutRules)
    using Kind = BoardMove::Kind;

public:
    PopOutRules()
        : BoardRules({.key = "popout",
                      .drawsByRepetition = true,
                      .moveKinds = {Kind::Drop, Kind::Pop, Kind::ClaimDraw},
                      .sampleGame = "443545342634p4"}) {}

    QString title() const override { return tr("Pop Out"); }
    QString summary() const override {
        return tr("Drop a disc, or pop one of yours out of the bottom row. Four in a line wins.");
    }
    QString details() const override {
        return tr("Instead of dropping a disc, you may pop one of your own out of the bottom of a column, and the rest "
                  "fall. If a pop makes a line for both players, the one who popped wins; if only for the opponent, "
                  "the opponent wins. On a full board you pop or claim a draw. The third occurrence of a position is "
                  "a draw.");
    }

    void apply(BoardState& state, BoardMove move, MoveEffects* effects) const override {
        if (move.kind == Kind::Drop) {
            dropToWin(state, move.column, effects);
        } else if (move.kind == Kind::Pop) {
            popDisc(state, move.column, effects);
            awardLines(state);
        } else {
            state.result = BoardResult::Draw;
        }
        state.passTurn();
    }

    JudgeReach judgeReach(BoardSize size) const override { return PopOutJudge::reachOn(size); }
    std::unique_ptr<Judge> makeJudge() const override { return std::make_unique<PopOutJudge>(); }

protected:
    BoardMoves offer(const BoardState& state) const override {
        BoardMoves moves = BoardRules::offer(state);
        if (moves.empty())
            moves.add({Kind::ClaimDraw});
        offerPops(state, moves);
        return moves;
    }

    QString objection(const BoardState& /*state*/, BoardMove move) const override {
        return move.kind == Kind::ClaimDraw ? tr("A draw can be claimed only on a full board.") : QString();
    }
};

} // namespace

const BoardRules& popOutRules() {
    static const PopOutRules rules;
    return rules;
}

} // namespace parlor
