#include "models/connect4/rules/BoardRules.h"

namespace parlor {

namespace {

class PopTenRules : public BoardRules {
    Q_DECLARE_TR_FUNCTIONS(PopTenRules)
    using Kind = BoardMove::Kind;
    enum Phase : std::uint8_t { Filling, Popping };

public:
    PopTenRules()
        : BoardRules({.key = "pop10",
                      .leastSize = {7, 6},
                      .discsToKeep = 10,
                      .drawsByRepetition = true,
                      .moveKinds = {Kind::Drop, Kind::Pop, Kind::Pass},
                      .sampleGame = "213745612345671324576712345612435677654321p4"}) {}

    QString title() const override { return tr("Pop 10"); }
    QString summary() const override {
        return tr("Fill the board, then pop your discs out. Keep those that stood in a line; ten win.");
    }
    QString details() const override {
        return tr("First the players fill the board, row by row; lines mean nothing yet. Then you pop one of your own "
                  "discs out of the bottom row. If it stood in a line of four, you keep it and move again. If not, you "
                  "drop it into another column, or into the same one if no other has room, and your turn ends. With "
                  "no disc in the bottom row you pass. Ten kept discs win. The third occurrence of a position is a "
                  "draw.");
    }

    void apply(BoardState& state, BoardMove move, MoveEffects* effects) const override {
        if (move.kind == Kind::Pop) {
            popAndKeepOrHold(state, move.column, effects);
            return;
        }
        if (move.kind == Kind::Drop)
            dropDisc(state, move.column, effects);
        if (isSettingUp(state) && state.board.isFull())
            state.phase = Popping;
        state.handColumn = BoardState::nothingInHand;
        state.passTurn();
    }

    std::vector<DiscLine> winningLines(const BoardState& /*state*/) const override { return {}; }
    bool isSettingUp(const BoardState& state) const override { return state.phase == Filling; }

    int estimate(const BoardState& state) const override {
        return worth(state, state.mover) - worth(state, opponentOf(state.mover));
    }

protected:
    BoardMoves offer(const BoardState& state) const override {
        BoardMoves moves;
        if (!isSettingUp(state) && !state.hasDiscInHand()) {
            offerPops(state, moves);
            if (moves.empty())
                moves.add({Kind::Pass});
            return moves;
        }
        const int limit = isSettingUp(state) ? lowestHeight(state.board) + 1 : state.board.rows();
        for (int column = 0; column < state.board.columns(); ++column) {
            if (state.board.height(column) < limit && column != state.handColumn)
                moves.add(BoardMove::drop(column));
        }
        if (moves.empty())
            moves.add(BoardMove::drop(state.handColumn));
        return moves;
    }

    QString objection(const BoardState& state, BoardMove move) const override {
        if (isSettingUp(state))
            return move.kind == Kind::Drop ? tr("Fill the lowest row first.") : tr("The board must be filled first.");
        if (state.hasDiscInHand() && move.kind != Kind::Drop)
            return tr("First drop the disc in your hand.");
        if (state.hasDiscInHand())
            return move.column == state.handColumn ? tr("The disc must go into another column.") : QString();
        if (move.kind == Kind::Drop)
            return tr("You have no disc in hand: pop one of yours out of the bottom row.");
        return move.kind == Kind::Pass ? tr("You can pass only with no disc in the bottom row.") : QString();
    }

private:
    static int lowestHeight(const GameBoard& board) {
        int lowest = board.rows();
        for (int column = 0; column < board.columns(); ++column)
            lowest = std::min(lowest, board.height(column));
        return lowest;
    }

    void popAndKeepOrHold(BoardState& state, int column, MoveEffects* effects) const {
        const bool stoodInLine = (state.board.discsInLines(state.mover, traits().lineLength)[column] & 1U) != 0;
        popDisc(state, column, effects);
        if (!stoodInLine)
            state.handColumn = static_cast<std::int8_t>(column);
        else if (++state.kept[indexOf(state.mover)] == traits().discsToKeep)
            state.declareWinner(state.mover);
    }

    int worth(const BoardState& state, Side side) const {
        constexpr int keptWorth = 40;
        constexpr int readyToKeepWorth = 28;
        constexpr int choiceOfPopWorth = 5;
        constexpr int sideBySideWorth = 2;
        // Discs on top of each other stay together as their column sinks, so stacks of 2, 3 and 4 are the lines to
        // come.
        constexpr std::array stackWorths{2, 4, 10};
        const GameBoard::Masks& own = state.board.discs(side);
        const GameBoard::Masks inLines = state.board.discsInLines(side, traits().lineLength);
        int sum = keptWorth * state.kept[indexOf(side)];
        for (int column = 0; column < state.board.columns(); ++column) {
            std::uint32_t stacks = own[column];
            for (const int stackWorth : stackWorths) {
                stacks &= stacks >> 1;
                sum += stackWorth * std::popcount(stacks);
            }
            sum += (inLines[column] & 1U) != 0 ? readyToKeepWorth : 0;
            sum += (own[column] & 1U) != 0 ? choiceOfPopWorth : 0;
            sum += column > 0 ? sideBySideWorth * std::popcount(own[column] & own[column - 1]) : 0;
        }
        return sum;
    }
};

} // namespace

const BoardRules& popTenRules() {
    static const PopTenRules rules;
    return rules;
}

} // namespace parlor
