#pragma once

#include "models/questions/tree/QuestionTree.h"

#include <QHash>

#include <span>

namespace parlor {

/// Numbers the texts of several trees, so that those that mean the same get the same number: their topic.
class SharedTopics {
public:
    int of(const QString& text, bool isQuestion);

private:
    struct Numbers {
        QHash<QString, int> byText; ///< spares working out a key twice
        QHash<QString, int> byKey;
    };

    Numbers m_questions;
    Numbers m_answers;
    int m_count = 0;
};

/// A tree in the order of the file, where a branch is a run of places, so that it is quick to say what lies in one.
class FlatTree {
public:
    struct Node {
        QString text;
        bool isQuestion = false;
        int topic = 0;
        int source = 0; ///< which of several trees it came from
    };

    FlatTree() = default;
    explicit FlatTree(std::vector<Node> nodes);
    FlatTree(const QuestionTree& tree, SharedTopics& topics, int source = 0);

    int size() const { return static_cast<int>(m_nodes.size()); }
    const Node& operator[](int place) const { return m_nodes[place]; }
    /// The first place that is not at or below `place`.
    int end(int place) const { return m_ends[place]; }
    /// In order.
    std::span<const int> placesOf(int topic) const;

private:
    std::vector<Node> m_nodes;
    std::vector<int> m_ends;
    std::vector<int> m_byTopic;
    std::vector<int> m_topicStarts;
};

/// A node of a FlatTree with all that lies below it.
struct FlatBranch {
    const FlatTree* tree = nullptr;
    int top = 0;

    const FlatTree::Node& node() const { return (*tree)[top]; }
    int end() const { return tree->end(top); }
    int size() const { return end() - top; }
    int answerCount() const { return (size() + 1) / 2; }
    FlatBranch side(bool isYes) const { return {tree, isYes ? top + 1 : tree->end(top + 1)}; }
    bool yesIsSmaller() const { return side(true).size() <= side(false).size(); }
    bool contains(int place) const { return place >= top && place < end(); }
    bool has(int topic) const;
};

} // namespace parlor
