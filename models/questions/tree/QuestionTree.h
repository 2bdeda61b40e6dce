#pragma once

#include "models/questions/QuestionNode.h"

#include <QList>

#include <vector>

namespace parlor {

/// What the computer is taught after a lost round, and how the editor splits an answer.
struct Lesson {
    QString object;
    QString question;
    bool objectIsYes = true;
};

/// The knowledge of 20 Questions: a binary tree of any size and shape. Nodes refer to each other by number, so nothing
/// recurses, and they lie in shared blocks, so a copy for a background job or a round costs next to nothing.
///
/// A tree can also hold detached nodes, which the root does not lead to: an edit builds its new nodes there, and leaves
/// the old ones there for undo.
class QuestionTree {
public:
    static constexpr int maxNodes = 5'000'000;
    /// The longest text that can be typed or edited. A file may hold longer ones, which a field takes seconds to show.
    static constexpr int maxTypedLength = 10'000;

    explicit QuestionTree(const QString& onlyAnswer = QStringLiteral("computer"));

    NodeId root() const { return m_root; }
    const QuestionNode& operator[](NodeId id) const { return m_blocks[id >> blockBits][id & (blockSize - 1)]; }
    int answerCount() const { return (*this)[m_root].answers; }
    int nodeCount() const { return 2 * answerCount() - 1; }
    /// The most questions before a guess.
    int depth() const { return (*this)[m_root].height; }

    /// Whether the node is on its parent's yes side; false for a node with no parent.
    bool isYes(NodeId id) const;
    NodeId sibling(NodeId id) const;
    /// From the root down to the node, both included.
    std::vector<NodeId> pathTo(NodeId id) const;
    /// Whether `id` is `top` or lies below it.
    bool contains(NodeId top, NodeId id) const;

    /// Calls `visit(id, depth)` for `top` and each node below it, in the order of the file, until it returns false.
    template <typename Visit>
    void walk(NodeId top, Visit visit) const {
        std::vector<std::pair<NodeId, int>> pending{{top, 0}};
        while (!pending.empty()) {
            const auto [id, depth] = pending.back();
            pending.pop_back();
            if (!visit(id, depth))
                return;
            if (const QuestionNode& node = (*this)[id]; node.isQuestion()) {
                pending.emplace_back(node.no, depth + 1);
                pending.emplace_back(node.yes, depth + 1);
            }
        }
    }

    /// Makes a detached answer.
    NodeId addAnswer(QString text);
    /// Makes a detached question above two detached nodes.
    NodeId addQuestion(QString text, NodeId yes, NodeId no);
    /// Makes a detached copy of another tree, and returns its top.
    NodeId addCopyOf(const QuestionTree& other);

    void setText(NodeId id, const QString& text) { edit(id).text = text; }
    /// Each node takes the other's place, with all that lies below it. Neither may contain the other; either may be
    /// detached. Doing it again undoes it.
    void exchange(NodeId first, NodeId second);
    /// Puts the lesson's question in the node's place, with the node and the new object below it.
    void learn(NodeId id, const Lesson& lesson);
    /// Exchanges the sides of every question.
    void swapAllSides();
    /// For each node in turn, which must still be in the tree and not its root: takes it out with its question, whose
    /// place the other side takes. The counts are renewed in one pass, however many nodes there are.
    void cutOff(const std::vector<NodeId>& sides);
    /// Makes every id of `other` valid here, as a detached node if it is new, so that none is given out twice.
    void reserveIdsOf(const QuestionTree& other);

    /// A text as a file can hold it: trimmed, and on one line.
    static QString cleanText(const QString& text);

private:
    friend class TreeBuilder;

    static constexpr int blockBits = 10;
    static constexpr int blockSize = 1 << blockBits;

    QuestionNode& edit(NodeId id) { return m_blocks[id >> blockBits][id & (blockSize - 1)]; }
    std::size_t idCount() const { return (m_blocks.size() - 1) * blockSize + m_blocks.back().size(); }
    NodeId& linkTo(NodeId id, NodeId& ifDetached);
    void recount(NodeId id);
    void recountAbove(NodeId id);

    std::vector<QList<QuestionNode>> m_blocks;
    NodeId m_root = 0;
};

/// Grows a tree from its nodes in the order of the file.
class TreeBuilder {
public:
    TreeBuilder();

    /// Only while the tree is not complete.
    void add(bool isQuestion, QString text);
    int nodeCount() const { return m_count; }
    bool isComplete() const { return m_count > 0 && m_open == noNode; }
    /// The question that the next node will belong to.
    const QuestionNode& openQuestion() const { return m_tree[m_open]; }
    QuestionTree take() { return std::move(m_tree); }

private:
    QuestionTree m_tree;
    NodeId m_open = noNode;
    int m_count = 0;
};

} // namespace parlor
