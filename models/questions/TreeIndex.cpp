#include "models/questions/TreeIndex.h"

#include "models/questions/TextKeys.h"

#include <bit>
#include <numeric>

namespace parlor {

namespace {

/// The lowest bit tells a question from an answer with the same words.
std::size_t topicHash(const QString& key, bool isQuestion) {
    return qHash(key) << 1 | (isQuestion ? 1 : 0);
}

} // namespace

void TopicTable::reserve(int texts) {
    m_topics.reserve(texts);
    m_slots.assign(std::bit_ceil(2 * static_cast<std::size_t>(texts)), -1);
}

int TopicTable::add(const QString& text, bool isQuestion) {
    const QString key = textKey(text);
    const std::size_t hash = topicHash(key, isQuestion);
    int& topic = m_slots[slotFor(key, hash)];
    if (topic < 0) {
        topic = size();
        m_topics.push_back({text, hash});
    }
    return topic;
}

int TopicTable::find(const QString& text, bool isQuestion) const {
    const QString key = textKey(text);
    return m_slots[slotFor(key, topicHash(key, isQuestion))];
}

std::size_t TopicTable::slotFor(const QString& key, std::size_t hash) const {
    const std::size_t mask = m_slots.size() - 1;
    for (std::size_t slot = (hash >> 1) & mask;; slot = (slot + 1) & mask) {
        const int topic = m_slots[slot];
        if (topic < 0 || (m_topics[topic].hash == hash && textKey(m_topics[topic].text) == key))
            return slot;
    }
}

TreeIndex::TreeIndex(const QuestionTree& tree, NodeId top, const JobControl* control) {
    const int nodes = 2 * tree[top].answers - 1;
    m_entries.reserve(nodes);
    m_topics.reserve(nodes);
    std::vector<int> lastAskedAt(nodes, -1);
    tree.walk(top, [&](NodeId id, int depth) {
        const QuestionNode& node = tree[id];
        Entry entry{id, m_topics.add(node.text, node.isQuestion()), size() + 2 * node.answers - 1, depth};
        if (node.isQuestion()) {
            int& asked = lastAskedAt[entry.topic];
            if (asked >= 0 && m_entries[asked].end > size())
                entry.earlier = asked;
            else
                asked = size();
        }
        m_entries.push_back(entry);
        return control == nullptr || !control->stop;
    });
    groupByTopic();
}

std::span<const int> TreeIndex::entriesOf(int topic) const {
    return std::span(m_byTopic).subspan(m_topicStarts[topic], m_topicStarts[topic + 1] - m_topicStarts[topic]);
}

void TreeIndex::groupByTopic() {
    m_topicStarts.assign(m_topics.size() + 1, 0);
    for (const Entry& entry : m_entries)
        ++m_topicStarts[entry.topic];
    std::partial_sum(m_topicStarts.begin(), m_topicStarts.end(), m_topicStarts.begin());
    m_byTopic.resize(m_entries.size());
    for (int entry = size() - 1; entry >= 0; --entry)
        m_byTopic[--m_topicStarts[m_entries[entry].topic]] = entry;
}

} // namespace parlor
