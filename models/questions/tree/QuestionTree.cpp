#include "models/questions/tree/QuestionTree.h"

#include <algorithm>

namespace parlor {

QuestionTree::QuestionTree(const QString& onlyAnswer) {
    addAnswer(onlyAnswer);
}

bool QuestionTree::isYes(NodeId id) const {
    const NodeId parent = (*this)[id].parent;
    return parent != noNode && (*this)[parent].yes == id;
}

NodeId QuestionTree::sibling(NodeId id) const {
    const NodeId parent = (*this)[id].parent;
    return parent == noNode ? noNode : (*this)[parent].child(!isYes(id));
}

std::vector<NodeId> QuestionTree::pathTo(NodeId id) const {
    std::vector<NodeId> path;
    for (; id != noNode; id = (*this)[id].parent)
        path.push_back(id);
    std::ranges::reverse(path);
    return path;
}

bool QuestionTree::contains(NodeId top, NodeId id) const {
    while (id != noNode && id != top)
        id = (*this)[id].parent;
    return id != noNode;
}

NodeId QuestionTree::addAnswer(QString text) {
    if (m_blocks.empty() || m_blocks.back().size() == blockSize)
        m_blocks.emplace_back().reserve(blockSize);
    m_blocks.back().append(QuestionNode{std::move(text)});
    return static_cast<NodeId>(idCount() - 1);
}

NodeId QuestionTree::addQuestion(QString text, NodeId yes, NodeId no) {
    const NodeId id = addAnswer(std::move(text));
    edit(id).yes = yes;
    edit(id).no = no;
    edit(yes).parent = id;
    edit(no).parent = id;
    recount(id);
    return id;
}

NodeId QuestionTree::addCopyOf(const QuestionTree& other) {
    NodeId top = noNode;
    std::vector<NodeId> copiedPath;
    other.walk(other.root(), [&](NodeId id, int depth) {
        const NodeId copy = addAnswer(other[id].text);
        edit(copy).answers = other[id].answers;
        edit(copy).height = other[id].height;
        copiedPath.resize(depth);
        if (depth == 0) {
            top = copy;
        } else {
            edit(copy).parent = copiedPath.back();
            QuestionNode& parent = edit(copiedPath.back());
            (other.isYes(id) ? parent.yes : parent.no) = copy;
        }
        copiedPath.push_back(copy);
        return true;
    });
    return top;
}

void QuestionTree::exchange(NodeId first, NodeId second) {
    NodeId firstIfDetached = first;
    NodeId secondIfDetached = second;
    std::swap(linkTo(first, firstIfDetached), linkTo(second, secondIfDetached));
    std::swap(edit(first).parent, edit(second).parent);
    recountAbove(first);
    recountAbove(second);
}

void QuestionTree::learn(NodeId id, const Lesson& lesson) {
    const NodeId standIn = addAnswer({});
    const NodeId object = addAnswer(lesson.object);
    exchange(id, lesson.objectIsYes ? addQuestion(lesson.question, object, standIn)
                                    : addQuestion(lesson.question, standIn, object));
    exchange(id, standIn);
}

void QuestionTree::swapAllSides() {
    walk(m_root, [this](NodeId id, int) {
        QuestionNode& node = edit(id);
        std::swap(node.yes, node.no);
        return true;
    });
}

void QuestionTree::cutOff(const std::vector<NodeId>& sides) {
    for (const NodeId side : sides) {
        const NodeId question = (*this)[side].parent;
        const NodeId kept = sibling(side);
        NodeId ifDetached = noNode;
        linkTo(question, ifDetached) = kept;
        edit(kept).parent = std::exchange(edit(question).parent, noNode);
    }
    std::vector<NodeId> questions;
    walk(m_root, [&](NodeId id, int) {
        if ((*this)[id].isQuestion())
            questions.push_back(id);
        return true;
    });
    std::for_each(questions.rbegin(), questions.rend(), [this](NodeId id) { recount(id); });
}

void QuestionTree::reserveIdsOf(const QuestionTree& other) {
    while (idCount() < other.idCount())
        addAnswer({});
}

QString QuestionTree::cleanText(const QString& text) {
    return text.trimmed().replace(QLatin1String("\r\n"), QLatin1String(" ")).replace(u'\r', u' ').replace(u'\n', u' ');
}

NodeId& QuestionTree::linkTo(NodeId id, NodeId& ifDetached) {
    const NodeId parent = (*this)[id].parent;
    if (parent == noNode)
        return id == m_root ? m_root : ifDetached;
    return isYes(id) ? edit(parent).yes : edit(parent).no;
}

void QuestionTree::recount(NodeId id) {
    QuestionNode& node = edit(id);
    const QuestionNode& yes = (*this)[node.yes];
    const QuestionNode& no = (*this)[node.no];
    node.answers = yes.answers + no.answers;
    node.height = 1 + std::max(yes.height, no.height);
}

void QuestionTree::recountAbove(NodeId id) {
    for (NodeId above = (*this)[id].parent; above != noNode; above = (*this)[above].parent)
        recount(above);
}

TreeBuilder::TreeBuilder() {
    m_tree.m_blocks.clear();
}

void TreeBuilder::add(bool isQuestion, QString text) {
    const NodeId id = m_tree.addAnswer(std::move(text));
    ++m_count;
    if (m_open != noNode) {
        m_tree.edit(id).parent = m_open;
        QuestionNode& parent = m_tree.edit(m_open);
        (parent.yes == noNode ? parent.yes : parent.no) = id;
    }
    if (isQuestion)
        m_open = id;
    for (; m_open != noNode && m_tree[m_open].no != noNode; m_open = m_tree[m_open].parent)
        m_tree.recount(m_open);
}

} // namespace parlor
