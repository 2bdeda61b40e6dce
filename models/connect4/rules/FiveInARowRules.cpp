#include "models/connect4/rules/BoardRules.h"

namespace parlor {

namespace {

class FiveInARowRules : public BoardRules {
    Q_DECLARE_TR_FUNCTIONS(FiveInARowRules)

public:
    FiveInARowRules()
        : BoardRules({.key = "five",
                      .usualSize = {9, 6},
                      .leastSize = {9, 6},
                      .mostSize = {9, 6},
                      .lineLength = 5,
                      .sampleGame = "3344562"}) {}

    QString title() const override { return tr("Five-in-a-Row"); }
    QString summary() const override {
        return tr("The two side columns start full, and their discs count. Five in a line wins.");
    }
    QString details() const override {
        return tr("The board has nine columns, and the outer two start full of alternating discs. Five in a line "
                  "wins, and the side discs count.");
    }

    BoardState start(BoardSize size) const override {
        BoardState state = BoardRules::start(size);
        for (int row = 0; row < size.rows; ++row) {
            const Side left = row % 2 == 0 ? Side::First : Side::Second;
            state.board.drop(0, left);
            state.board.drop(size.columns - 1, opponentOf(left));
        }
        return state;
    }
};

} // namespace

const BoardRules& fiveInARowRules() {
    static const FiveInARowRules rules;
    return rules;
}

} // namespace parlor
