#include "models/questions/workshop/gather/TreeMerge.h"

#include "models/questions/workshop/gather/BranchPair.h"

#include <map>

namespace parlor {

namespace {

bool isGap(const FlatTree::Node& node) {
    return node.text.isEmpty();
}

QStringList answersIn(FlatBranch branch, qsizetype most) {
    QStringList answers;
    for (int place = branch.top; place < branch.end() && answers.size() < most; ++place) {
        if (!(*branch.tree)[place].isQuestion)
            answers.append((*branch.tree)[place].text);
    }
    return answers;
}

/// Finds what a second tree adds to the first, and writes the first out with it.
class Grafter {
public:
    Grafter(const FlatTree& first, const FlatTree& second, FlatTree::Node gap)
        : m_first(first), m_gap(std::move(gap)), m_pending{{{{&first}, {&second}}}} {}

    void walk(const JobControl& control) {
        while (!m_pending.empty() && !control.stop) {
            const Step step = m_pending.back();
            m_pending.pop_back();
            take(step);
        }
    }

    std::vector<FlatTree::Node> nodes() {
        std::ranges::stable_sort(m_grafts, {}, &Graft::above);
        std::vector<FlatTree::Node> written;
        written.reserve(m_first.size());
        const auto copy = [&written](FlatBranch branch) {
            for (int place = branch.top; place < branch.end(); ++place)
                written.push_back((*branch.tree)[place]);
        };
        // A branch of the first tree with its grafts, or one of the second as it is.
        for (std::vector<FlatBranch> pending{{&m_first}}; !pending.empty();) {
            const FlatBranch branch = pending.back();
            pending.pop_back();
            if (branch.tree != &m_first) {
                copy(branch);
                continue;
            }
            for (const Graft& graft : std::ranges::equal_range(m_grafts, branch.top, {}, &Graft::above)) {
                written.push_back(*graft.question);
                if (graft.isYes)
                    copy(graft.branch);
                else
                    pending.push_back(graft.branch);
            }
            const auto closed = m_closedGaps.find(branch.top);
            const bool firstSide = closed == m_closedGaps.end() || closed->second.addedIsYes;
            written.push_back(closed == m_closedGaps.end() ? branch.node() : *closed->second.question);
            if (branch.node().isQuestion)
                pending.insert(pending.end(), {branch.side(!firstSide), branch.side(firstSide)});
        }
        return written;
    }

private:
    struct Step {
        BranchPair pair;
        int agreedAbove = 0; ///< the first tree's questions from this place on were followed alone
    };

    struct Graft {
        int above = 0;
        const FlatTree::Node* question = nullptr;
        FlatBranch branch;
        bool isYes = true;
    };

    struct ClosedGap {
        const FlatTree::Node* question = nullptr;
        bool addedIsYes = true;
    };

    void pair(FlatBranch first, FlatBranch second) { m_pending.push_back({{first, second}, first.top}); }

    void take(const Step& step) {
        using enum BranchPair::Relation;
        const FlatBranch first = step.pair.first;
        const FlatBranch second = step.pair.second;
        const auto [relation, side] = step.pair.match();
        const auto goOn = [&](FlatBranch one, FlatBranch other) {
            m_pending.push_back({{one, other, true}, step.agreedAbove});
        };
        switch (relation) {
        case Same:
            if (isGap(first.node()))
                m_closedGaps.insert({first.top, {&second.node(), side}});
            if (first.node().isQuestion) {
                pair(first.side(false), second.side(!side));
                pair(first.side(true), second.side(side));
            }
            break;
        case FirstOnly: goOn(first.side(side), second); break;
        case SecondOnly:
            graft(step, !side);
            goOn(first, second.side(side));
            break;
        case Crossed:
            // The same lessons in another order. The first tree tells these answers apart already.
            for (const bool each : {false, true}) {
                if (second.side(each).size() > 1)
                    goOn(first, second.side(each));
            }
            break;
        case Apart: m_grafts.push_back({first.top, &m_gap, second, true}); break;
        }
    }

    /// Puts the second's question in, with that side of it. If the first has just asked the same, a player would never
    /// get there, so the side goes where that reply leads.
    void graft(const Step& step, bool isYes) {
        const FlatBranch here = step.pair.first;
        const FlatBranch question = step.pair.second;
        const std::span<const int> places = m_first.placesOf(question.node().topic);
        for (auto place = std::ranges::lower_bound(places, step.agreedAbove);
             place != places.end() && *place < here.top; ++place) {
            if (const FlatBranch asked{&m_first, *place}; asked.side(!isYes).contains(here.top)) {
                pair(asked.side(isYes), question.side(isYes));
                return;
            }
        }
        m_grafts.push_back({here.top, &question.node(), question.side(isYes), isYes});
    }

    const FlatTree& m_first;
    FlatTree::Node m_gap;
    std::vector<Step> m_pending;
    std::vector<Graft> m_grafts;
    std::map<int, ClosedGap> m_closedGaps; ///< where the second tree has the question that was missing
};

} // namespace

Status TreeMerge::add(const QuestionTree& tree, const JobControl& control) {
    FlatTree next(tree, m_topics, m_sources);
    if (m_sources > 0) {
        Grafter grafter(m_tree, next, {{}, true, m_topics.of({}, true), m_sources});
        grafter.walk(control);
        next = FlatTree(grafter.nodes());
    }
    if (next.size() > QuestionTree::maxNodes)
        return Failure{tr("The merged tree would have more than 5 million nodes.")};
    if (!control.stop) {
        m_tree = std::move(next);
        ++m_sources;
    }
    return Success{};
}

QList<MergeGap> TreeMerge::gaps() const {
    const auto sideOf = [](FlatBranch branch) { return MergeGap::Side{answersIn(branch, 3), branch.answerCount()}; };
    QList<MergeGap> found;
    for (int place = 0; place < m_tree.size(); ++place) {
        if (const FlatBranch gap{&m_tree, place}; isGap(gap.node()))
            found.append({gap.node().source, sideOf(gap.side(true)), sideOf(gap.side(false))});
    }
    return found;
}

MergedTree TreeMerge::finish(const QList<Parting>& partings) const {
    QHash<int, Parting> partingAt;
    for (int place = 0; place < m_tree.size() && partingAt.size() < partings.size(); ++place) {
        if (isGap(m_tree[place]))
            partingAt.insert(place, partings[partingAt.size()]);
    }
    TreeBuilder builder;
    std::vector<MergedTree::Share> shares(m_sources);
    for (std::vector<FlatBranch> pending{{&m_tree}}; !pending.empty();) {
        const FlatBranch branch = pending.back();
        pending.pop_back();
        const FlatTree::Node& node = branch.node();
        const Parting parting = isGap(node) ? partingAt.value(branch.top) : Parting();
        const QString text = isGap(node) ? QuestionTree::cleanText(parting.question) : node.text;
        if (text.isEmpty()) {
            for (int place = branch.top; place < branch.side(true).end(); ++place) {
                if (!m_tree[place].isQuestion)
                    shares[m_tree[place].source].leftOut.append(m_tree[place].text);
            }
            pending.push_back(branch.side(false));
            continue;
        }
        builder.add(node.isQuestion, text);
        if (node.isQuestion)
            pending.insert(pending.end(), {branch.side(!parting.addedIsYes), branch.side(parting.addedIsYes)});
        else
            shares[node.source].added.append(text);
    }
    return {builder.take(), std::move(shares)};
}

} // namespace parlor
