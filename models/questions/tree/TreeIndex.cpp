#include "models/questions/tree/TreeIndex.h"

#include "models/questions/tree/TextKeys.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace parlor {

TopicTable::HashedText::HashedText(const QString& words, bool isQuestion)
    // The lowest bit tells a question from an answer with the same words.
    : text(words), hash(qHash(textKey(words)) << 1 | (isQuestion ? 1 : 0)) {}

void TopicTable::reserve(int texts) {
    m_topics.reserve(texts);
    m_slots.assign(std::bit_ceil(2 * static_cast<std::size_t>(texts)), -1);
}

void TopicTable::expect(const HashedText& text) const {
    hwy::Prefetch(&m_slots[firstSlot(text)]);
}

int TopicTable::add(HashedText text) {
    int& topic = m_slots[slotFor(text)];
    if (topic < 0) {
        topic = size();
        m_topics.push_back(std::move(text));
    }
    return topic;
}

int TopicTable::find(const QString& text, bool isQuestion) const {
    return m_slots[slotFor({text, isQuestion})];
}

std::size_t TopicTable::slotFor(const HashedText& wanted) const {
    for (std::size_t slot = firstSlot(wanted);; slot = (slot + 1) & (m_slots.size() - 1)) {
        const int topic = m_slots[slot];
        if (topic < 0 || (m_topics[topic].hash == wanted.hash && textKey(m_topics[topic].text) == textKey(wanted.text)))
            return slot;
    }
}

TreeIndex::TreeIndex(const QuestionTree& tree, NodeId top, const JobControl* control) {
    m_entries.reserve(2 * tree[top].answers - 1);
    tree.walk(top, [&](NodeId id, int depth) {
        m_entries.push_back({id, 0, size() + 2 * tree[id].answers - 1, depth});
        return true;
    });
    for (int entry = 0; entry < size(); ++entry) {
        if (isQuestion(entry))
            m_entries[entry + 1].parent = m_entries[noSide(entry)].parent = entry;
    }
    assignTopics(tree, control);
    markRepeatedQuestions();
    groupByTopic();
}

int TreeIndex::entryOf(NodeId id) const {
    const auto found = std::ranges::find(m_entries, id, &Entry::node);
    return found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin());
}

void TreeIndex::assignTopics(const QuestionTree& tree, const JobControl* control) {
    // A batch is hashed before it is added, so that a large table's cache misses overlap with that work.
    constexpr int batchSize = 32;
    m_topics.reserve(size());
    std::vector<TopicTable::HashedText> batch;
    for (int first = 0; first < size(); first += batchSize) {
        batch.clear();
        for (int entry = first; entry < std::min(size(), first + batchSize); ++entry)
            m_topics.expect(batch.emplace_back(tree[m_entries[entry].node].text, isQuestion(entry)));
        for (int entry = first; TopicTable::HashedText & text : batch)
            m_entries[entry++].topic = m_topics.add(std::move(text));
        if (control != nullptr && control->stop)
            m_entries.resize(first + batch.size());
    }
}

void TreeIndex::markRepeatedQuestions() {
    std::vector<int> lastAskedAt(m_topics.size(), -1);
    for (int entry = 0; entry < size(); ++entry) {
        int& asked = lastAskedAt[m_entries[entry].topic];
        if (asked >= 0 && m_entries[asked].end > entry)
            m_entries[entry].earlier = asked;
        else
            asked = entry;
    }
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
