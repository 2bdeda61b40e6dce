#pragma once

#include "models/common/JobControl.h"
#include "models/questions/tree/QuestionTree.h"

#include <span>
#include <vector>

namespace parlor {

/// Numbers texts, so that those with the same textKey() get the same number: their topic.
class TopicTable {
public:
    struct HashedText {
        HashedText(const QString& words, bool isQuestion);

        QString text;
        std::size_t hash;
    };

    /// Comes first, with the most texts that will be added.
    void reserve(int texts);
    /// Has the processor fetch what add() will need.
    void expect(const HashedText& text) const;
    int add(HashedText text);
    /// -1 if no such text was added.
    int find(const QString& text, bool isQuestion) const;
    int size() const { return static_cast<int>(m_topics.size()); }

private:
    std::size_t firstSlot(const HashedText& text) const { return (text.hash >> 1) & (m_slots.size() - 1); }
    std::size_t slotFor(const HashedText& wanted) const;

    // Open addressing over the tree's own strings: a QHash of keys would hold every text a second time.
    std::vector<HashedText> m_topics;
    std::vector<int> m_slots;
};

/// A subtree laid out flat in the order of the file, with equal questions and equal answers pooled into topics. The
/// check-up and the forgiving guesser both work on it. An entry's yes side is the next entry.
class TreeIndex {
public:
    struct Entry {
        NodeId node = noNode;
        int topic = 0;
        int end = 0;   ///< the first entry that is not below this one
        int depth = 0; ///< below the top
        int parent = -1;
        int earlier = -1; ///< for a question, the highest entry above it that asks the same
    };

    /// Incomplete, and of no use, if `control` asks to stop.
    TreeIndex(const QuestionTree& tree, NodeId top, const JobControl* control = nullptr);

    int size() const { return static_cast<int>(m_entries.size()); }
    const Entry& operator[](int entry) const { return m_entries[entry]; }
    bool isQuestion(int entry) const { return m_entries[entry].end > entry + 1; }
    int noSide(int entry) const { return m_entries[entry + 1].end; }
    /// -1 for a node that is not there. It searches them all.
    int entryOf(NodeId id) const;

    const TopicTable& topics() const { return m_topics; }
    /// The entries that have the topic, in order.
    std::span<const int> entriesOf(int topic) const;

private:
    void assignTopics(const QuestionTree& tree, const JobControl* control);
    void markRepeatedQuestions();
    void groupByTopic();

    std::vector<Entry> m_entries;
    TopicTable m_topics;
    std::vector<int> m_byTopic;
    std::vector<int> m_topicStarts;
};

} // namespace parlor
