#include "models/questions/workshop/gather/BranchPair.h"

#include <optional>

// Every search here runs over the smaller of two branches, or ends at its first hit, so that a lopsided tree costs
// about as much as an even one. An answer may stand on both sides of a question, and then says nothing about it.

namespace parlor {

namespace {

template <typename Test>
bool anySharedAnswer(FlatBranch one, FlatBranch other, Test test) {
    if (other.size() < one.size())
        std::swap(one, other);
    for (int place = one.top; place < one.end(); ++place) {
        const FlatTree::Node& node = (*one.tree)[place];
        if (!node.isQuestion && other.has(node.topic) && test(node.topic))
            return true;
    }
    return false;
}

bool shareAnAnswer(FlatBranch one, FlatBranch other) {
    return anySharedAnswer(one, other, [](int) { return true; });
}

bool hasAllShared(FlatBranch question, bool side, FlatBranch other) {
    const FlatBranch kept = question.side(side);
    return !anySharedAnswer(question.side(!side), other, [&](int topic) { return !kept.has(topic); });
}

/// The side of the question that has every answer that it shares with `other`.
std::optional<bool> sideWithAllShared(FlatBranch question, FlatBranch other) {
    if (!question.node().isQuestion)
        return std::nullopt;
    const bool smaller = question.yesIsSmaller();
    for (const bool side : {!smaller, smaller}) {
        if (hasAllShared(question, side, other))
            return side;
    }
    return std::nullopt;
}

bool beginAlike(FlatBranch one, FlatBranch other) {
    return one.node().topic == other.node().topic;
}

/// The same, if that side also begins with the other's question: then this one was put in above it.
std::optional<bool> sideThatGoesOn(FlatBranch question, FlatBranch other) {
    for (const bool side : {true, false}) {
        if (beginAlike(question.side(side), other) && hasAllShared(question, side, other))
            return side;
    }
    return std::nullopt;
}

/// Whether the first's yes side goes with that side of the second, and their other sides with each other.
bool partAlike(FlatBranch first, FlatBranch second, bool side) {
    const auto partner = [&](bool own) { return second.side(own == side); };
    const bool smaller = first.yesIsSmaller();
    const auto strays = [&](bool own) {
        return anySharedAnswer(first.side(own), partner(!own),
                               [&](int topic) { return !partner(own).has(topic) && !first.side(!own).has(topic); });
    };
    return shareAnAnswer(first.side(smaller), partner(smaller)) && !strays(smaller) && !strays(!smaller) &&
           shareAnAnswer(first.side(!smaller), partner(!smaller));
}

/// Pupils disagree about a thing now and then, so it takes a large majority of the answers.
bool sidesLookSwapped(FlatBranch first, FlatBranch second) {
    int straight = 0;
    int swapped = 0;
    for (const auto& [one, other] : {std::pair(first, second), std::pair(second, first)}) {
        const bool side = one.yesIsSmaller();
        const FlatBranch smaller = one.side(side);
        for (int place = smaller.top; place < smaller.end(); ++place) {
            const FlatTree::Node& node = (*one.tree)[place];
            if (node.isQuestion || one.side(!side).has(node.topic))
                continue;
            const bool isHere = other.side(side).has(node.topic);
            if (isHere != other.side(!side).has(node.topic))
                ++(isHere ? straight : swapped);
        }
    }
    if (straight + swapped > 0)
        return swapped > 4 * straight;
    // The answers say nothing, so it goes by how the sides begin and how large they are.
    const auto readAlike = [&](bool side) {
        const bool smaller = first.yesIsSmaller();
        const FlatBranch one = first.side(smaller);
        const FlatBranch other = second.side(smaller == side);
        return first.size() == second.size() && one.size() == other.size() && beginAlike(one, other) &&
               beginAlike(first.side(!smaller), second.side(smaller != side));
    };
    return readAlike(false) && !readAlike(true);
}

} // namespace

BranchPair::Match BranchPair::match() const {
    const bool areQuestions = first.node().isQuestion && second.node().isQuestion;
    if (beginAlike(first, second))
        return {Relation::Same, !areQuestions || !sidesLookSwapped(first, second)};
    if (!isKnownToShare && !shareAnAnswer(first, second))
        return {Relation::Apart};
    if (areQuestions) {
        if (const std::optional<bool> side = sideThatGoesOn(first, second))
            return {Relation::FirstOnly, *side};
        if (const std::optional<bool> side = sideThatGoesOn(second, first))
            return {Relation::SecondOnly, *side};
        for (const bool side : {true, false}) {
            if (partAlike(first, second, side))
                return {Relation::Same, side};
        }
    }
    if (const std::optional<bool> side = sideWithAllShared(first, second))
        return {Relation::FirstOnly, *side};
    if (const std::optional<bool> side = sideWithAllShared(second, first))
        return {Relation::SecondOnly, *side};
    return {Relation::Crossed, !sidesLookSwapped(first, second)};
}

} // namespace parlor
