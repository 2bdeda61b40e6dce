#include "models/connect4/rules/Variants.h"
#include "models/connect4/search/SolverJudge.h"

namespace parlor {

namespace {

class ClassicRules : public BoardRules {
    Q_DECLARE_TR_FUNCTIONS(ClassicRules)

public:
    ClassicRules() : BoardRules({.key = "classic", .sampleGame = "34455665663"}) {}

    QString title() const override { return tr("Classic"); }
    QString summary() const override {
        return tr("Take turns to drop a disc. Four in a line, in any direction, wins.");
    }
    QString details() const override {
        return tr("The players take turns to drop a disc into a column that is not full. Four or more in a line, "
                  "across, upright or diagonal, wins. A full board with no line is a tie.");
    }

    JudgeReach judgeReach(BoardSize size) const override { return SolverJudge::reachOn(size); }
    std::unique_ptr<Judge> makeJudge() const override { return std::make_unique<SolverJudge>(); }
};

} // namespace

const BoardRules& classicRules() {
    static const ClassicRules rules;
    return rules;
}

} // namespace parlor
