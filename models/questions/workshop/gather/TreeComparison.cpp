#include "models/questions/workshop/gather/TreeComparison.h"

#include "models/questions/workshop/gather/BranchPair.h"

#include <ranges>

namespace parlor {

namespace {

class OutlineOfTwo {
public:
    using Line = TreeComparison::Line;
    using Mark = TreeComparison::Mark;
    using Side = TreeComparison::Side;

    std::vector<Line> write(const FlatTree& first, const FlatTree& second, const JobControl& control) {
        for (m_pending = {{{{&first}, {&second}}}}; !m_pending.empty() && !control.stop;) {
            const Step step = m_pending.back();
            m_pending.pop_back();
            if (step.pair.first.tree && step.pair.second.tree)
                takeBoth(step);
            else
                takeOne(step);
        }
        return std::move(m_lines);
    }

private:
    /// A branch that only one tree has is paired with one that has no tree.
    struct Step {
        BranchPair pair;
        Side side = Side::Top;
        int depth = 0;
    };

    Line& add(const Step& step, FlatBranch branch, Mark mark) {
        return m_lines.emplace_back(
            Line{branch.node().text, {}, mark, step.side, step.depth, branch.node().isQuestion});
    }

    void descend(const Step& step, bool side, const BranchPair& onThatSide, const BranchPair& onTheOther) {
        m_pending.push_back({side ? onTheOther : onThatSide, Side::No, step.depth + 1});
        m_pending.push_back({side ? onThatSide : onTheOther, Side::Yes, step.depth + 1});
    }

    void takeOne(const Step& step) {
        const FlatBranch first = step.pair.first;
        const FlatBranch second = step.pair.second;
        if (first.tree && add(step, first, Mark::Removed).isQuestion)
            descend(step, true, {first.side(true), {}}, {first.side(false), {}});
        if (second.tree && add(step, second, Mark::Added).isQuestion)
            descend(step, true, {{}, second.side(true)}, {{}, second.side(false)});
    }

    void takeBoth(const Step& step) {
        using enum BranchPair::Relation;
        const FlatBranch first = step.pair.first;
        const FlatBranch second = step.pair.second;
        const auto [relation, side] = step.pair.match();
        if (relation == FirstOnly) {
            add(step, first, Mark::Removed);
            descend(step, side, {first.side(side), second, true}, {first.side(!side), {}});
        } else if (relation == SecondOnly) {
            add(step, second, Mark::Added);
            descend(step, side, {first, second.side(side), true}, {{}, second.side(!side)});
        } else if (relation == Apart && first.size() + second.size() > 2) {
            m_pending.push_back({{{}, second}, step.side, step.depth});
            m_pending.push_back({{first, {}}, step.side, step.depth});
        } else {
            const bool isChanged = first.node().text != second.node().text;
            Line& line = add(step, second, isChanged ? Mark::Changed : Mark::Same);
            line.oldText = isChanged ? first.node().text : QString();
            line.isSwapped = !side;
            if (line.isQuestion)
                descend(step, side, {first.side(true), second.side(side)}, {first.side(false), second.side(!side)});
        }
    }

    std::vector<Step> m_pending;
    std::vector<Line> m_lines;
};

void foldWhatIsEqual(std::vector<TreeComparison::Line>& lines) {
    // Read backwards, the lines below a question come just before it; if none of them differs, they are two by now.
    std::vector<TreeComparison::Line> kept;
    for (TreeComparison::Line& line : std::views::reverse(lines)) {
        const auto isSettled = [&](const TreeComparison::Line& below) {
            return !below.differs() && below.depth == line.depth + 1 && (!below.isQuestion || below.foldedAnswers > 0);
        };
        const auto count = std::ssize(kept);
        if (line.isQuestion && !line.differs() && count >= 2 && isSettled(kept[count - 1]) &&
            isSettled(kept[count - 2])) {
            line.foldedAnswers =
                std::max(1, kept[count - 1].foldedAnswers) + std::max(1, kept[count - 2].foldedAnswers);
            kept.resize(count - 2);
        }
        kept.push_back(std::move(line));
    }
    std::ranges::reverse(kept);
    lines = std::move(kept);
}

} // namespace

TreeComparison TreeComparison::of(const QuestionTree& first, const QuestionTree& second, const JobControl& control) {
    SharedTopics topics;
    TreeComparison result{OutlineOfTwo().write(FlatTree(first, topics), FlatTree(second, topics), control)};
    for (const Line& line : result.lines) {
        result.addedAnswers += line.mark == Mark::Added && !line.isQuestion ? 1 : 0;
        result.removedAnswers += line.mark == Mark::Removed && !line.isQuestion ? 1 : 0;
        result.changedTexts += line.mark == Mark::Changed ? 1 : 0;
        result.swappedQuestions += line.isSwapped ? 1 : 0;
    }
    if (std::ssize(result.lines) > shownWhole)
        foldWhatIsEqual(result.lines);
    return result;
}

} // namespace parlor
