#include "models/questions/workshop/gather/FlatTree.h"

#include "models/questions/tree/TextKeys.h"

#include <numeric>

namespace parlor {

namespace {

std::vector<FlatTree::Node> flatNodesOf(const QuestionTree& tree, SharedTopics& topics, int source) {
    std::vector<FlatTree::Node> nodes;
    nodes.reserve(tree.nodeCount());
    tree.walk(tree.root(), [&](NodeId id, int) {
        const QuestionNode& node = tree[id];
        nodes.push_back({node.text, node.isQuestion(), topics.of(node.text, node.isQuestion()), source});
        return true;
    });
    return nodes;
}

} // namespace

int SharedTopics::of(const QString& text, bool isQuestion) {
    Numbers& numbers = isQuestion ? m_questions : m_answers;
    if (const auto known = numbers.byText.constFind(text); known != numbers.byText.cend())
        return *known;
    const QString key = isQuestion ? textKey(text) : objectKey(text);
    auto topic = numbers.byKey.find(key);
    if (topic == numbers.byKey.end())
        topic = numbers.byKey.insert(key, m_count++);
    return *numbers.byText.insert(text, *topic);
}

FlatTree::FlatTree(std::vector<Node> nodes) : m_nodes(std::move(nodes)), m_ends(size()), m_byTopic(size()) {
    m_topicStarts.resize(std::ranges::max_element(m_nodes, {}, &Node::topic)->topic + 2);
    for (const Node& node : m_nodes)
        ++m_topicStarts[node.topic];
    std::partial_sum(m_topicStarts.begin(), m_topicStarts.end(), m_topicStarts.begin());
    for (int place = size() - 1; place >= 0; --place) {
        m_ends[place] = m_nodes[place].isQuestion ? m_ends[m_ends[place + 1]] : place + 1;
        m_byTopic[--m_topicStarts[m_nodes[place].topic]] = place;
    }
}

FlatTree::FlatTree(const QuestionTree& tree, SharedTopics& topics, int source)
    : FlatTree(flatNodesOf(tree, topics, source)) {}

std::span<const int> FlatTree::placesOf(int topic) const {
    if (topic + 1 >= std::ssize(m_topicStarts))
        return {};
    return std::span(m_byTopic).subspan(m_topicStarts[topic], m_topicStarts[topic + 1] - m_topicStarts[topic]);
}

bool FlatBranch::has(int topic) const {
    const std::span<const int> places = tree->placesOf(topic);
    const auto first = std::ranges::lower_bound(places, top);
    return first != places.end() && *first < end();
}

} // namespace parlor
