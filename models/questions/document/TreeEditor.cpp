#include "models/questions/document/TreeEditor.h"

#include "models/questions/files/TreeFormat.h"

namespace parlor {

namespace {

/// A step's name ends up in a menu, where "&" marks a key and a tab starts the shortcut.
QString stepLabel(const QString& text) {
    return TreeFormat::excerpt(text).simplified().replace(u'&', QLatin1String("&&"));
}

} // namespace

class TreeEditor::TextStep : public QUndoCommand {
public:
    TextStep(TreeEditor& editor, NodeId id, QString text)
        : QUndoCommand(TreeEditor::tr("Edit “%1”").arg(stepLabel(editor.m_tree[id].text))),
          m_editor(editor),
          m_id(id),
          m_text(std::move(text)) {}

    void redo() override {
        m_editor.m_tree.setText(m_id, std::exchange(m_text, m_editor.m_tree[m_id].text));
        emit m_editor.textChanged(m_id);
        emit m_editor.edited(m_id);
    }
    void undo() override { redo(); }

private:
    TreeEditor& m_editor;
    NodeId m_id;
    QString m_text;
};

/// A change of shape that undoes itself when it is made again.
class TreeEditor::ShapeStep : public QUndoCommand {
public:
    using Change = std::function<void(QuestionTree&)>;

    ShapeStep(TreeEditor& editor, const QString& name, Change change, NodeId focusBefore, NodeId focusAfter)
        : QUndoCommand(name),
          m_editor(editor),
          m_change(std::move(change)),
          m_focus(focusBefore),
          m_nextFocus(focusAfter) {}

    void redo() override {
        emit m_editor.aboutToMove();
        m_change(m_editor.m_tree);
        std::swap(m_focus, m_nextFocus);
        emit m_editor.moved();
        emit m_editor.edited(m_focus);
    }
    void undo() override { redo(); }

private:
    TreeEditor& m_editor;
    Change m_change;
    NodeId m_focus;
    NodeId m_nextFocus;
};

TreeEditor::TreeEditor(QObject* parent) : QObject(parent) {}

void TreeEditor::reset(QuestionTree tree) {
    emit aboutToReset();
    m_tree = std::move(tree);
    emit treeReplaced();
    emit wasReset();
    m_undoStack.clear();
    // An empty stack that was marked unsaved stays so through clear().
    m_undoStack.setClean();
}

bool TreeEditor::setText(NodeId id, const QString& text) {
    const QString clean = QuestionTree::cleanText(text);
    if (clean.isEmpty() || !holds(id))
        return false;
    if (clean != m_tree[id].text)
        m_undoStack.push(new TextStep(*this, id, clean));
    return true;
}

void TreeEditor::insertQuestion(NodeId id, const Lesson& lesson) {
    if (!holds(id))
        return;
    addQuestion(id, lesson,
                m_tree[id].isQuestion() ? tr("Insert “%1”").arg(stepLabel(lesson.question))
                                        : tr("Split “%1”").arg(stepLabel(m_tree[id].text)));
}

void TreeEditor::learn(NodeId id, const Lesson& lesson) {
    if (holds(id))
        addQuestion(id, lesson, tr("Learn “%1”").arg(stepLabel(lesson.object)));
}

void TreeEditor::remove(NodeId id) {
    if (!holds(id) || id == m_tree.root())
        return;
    const NodeId sibling = m_tree.sibling(id);
    const NodeId standIn = m_tree.addAnswer({});
    pushExchanges(tr("Delete “%1”").arg(stepLabel(m_tree[id].text)), {{sibling, standIn}, {m_tree[id].parent, sibling}},
                  id, sibling);
}

void TreeEditor::swapSides(NodeId question) {
    if (!holds(question) || !m_tree[question].isQuestion())
        return;
    const QuestionNode& node = m_tree[question];
    pushExchanges(tr("Swap yes and no of “%1”").arg(stepLabel(node.text)), {{node.yes, node.no}}, question, question);
}

void TreeEditor::swapAllSides() {
    if (m_tree.answerCount() > 1)
        m_undoStack.push(
            new ShapeStep(*this, tr("Swap every yes and no"), &QuestionTree::swapAllSides, noNode, noNode));
}

bool TreeEditor::canExchange(NodeId first, NodeId second) const {
    return holds(first) && holds(second) && !m_tree.contains(first, second) && !m_tree.contains(second, first);
}

void TreeEditor::exchange(NodeId first, NodeId second) {
    if (!canExchange(first, second))
        return;
    const QString name =
        tr("Exchange “%1” and “%2”").arg(stepLabel(m_tree[first].text), stepLabel(m_tree[second].text));
    pushExchanges(name, {{first, second}}, first, first);
}

bool TreeEditor::canMove(NodeId id, NodeId place) const {
    // The node's own question goes when the node leaves.
    return holds(id) && holds(place) && !m_tree.contains(id, place) && m_tree[id].parent != place;
}

void TreeEditor::move(NodeId id, NodeId place, const QString& question, bool isYes) {
    const QString text = QuestionTree::cleanText(question);
    if (!canMove(id, place) || text.isEmpty())
        return;
    const NodeId sibling = m_tree.sibling(id);
    const NodeId forSibling = m_tree.addAnswer({});
    const NodeId forNode = m_tree.addAnswer({});
    const NodeId forPlace = m_tree.addAnswer({});
    const NodeId joint =
        isYes ? m_tree.addQuestion(text, forNode, forPlace) : m_tree.addQuestion(text, forPlace, forNode);
    pushExchanges(
        tr("Move “%1”").arg(stepLabel(m_tree[id].text)),
        {{sibling, forSibling}, {m_tree[id].parent, sibling}, {place, joint}, {place, forPlace}, {id, forNode}}, id,
        id);
}

Status TreeEditor::replace(NodeId id, const QuestionTree& other, const QString& stepName) {
    if (!holds(id))
        return Failure{tr("The node is no longer in the tree.")};
    if (m_tree.nodeCount() + 2 * (other.answerCount() - m_tree[id].answers) > QuestionTree::maxNodes)
        return Failure{tr("The tree would have more than 5 million nodes.")};
    const NodeId top = m_tree.addCopyOf(other);
    const bool isAll = id == m_tree.root();
    pushExchanges(stepLabel(stepName), {{id, top}}, isAll ? noNode : id, isAll ? noNode : top);
    return Success{};
}

void TreeEditor::adopt(QuestionTree editedCopy, const QString& stepName, NodeId focusBefore, NodeId focusAfter) {
    auto change = [other = std::move(editedCopy)](QuestionTree& tree) mutable {
        // Views still hold the ids of the tree that leaves.
        other.reserveIdsOf(tree);
        std::swap(tree, other);
    };
    m_undoStack.push(new ShapeStep(*this, stepLabel(stepName), std::move(change), focusBefore, focusAfter));
}

/// Some of the exchanges may be with detached nodes; the same row backwards undoes them.
void TreeEditor::pushExchanges(const QString& stepName, Exchanges exchanges, NodeId focusBefore, NodeId focusAfter) {
    auto change = [exchanges = std::move(exchanges)](QuestionTree& tree) mutable {
        for (const auto& [first, second] : exchanges)
            tree.exchange(first, second);
        std::ranges::reverse(exchanges);
    };
    m_undoStack.push(new ShapeStep(*this, stepName, std::move(change), focusBefore, focusAfter));
}

void TreeEditor::addQuestion(NodeId id, const Lesson& lesson, const QString& stepName) {
    const QString objectText = QuestionTree::cleanText(lesson.object);
    const QString text = QuestionTree::cleanText(lesson.question);
    if (objectText.isEmpty() || text.isEmpty())
        return;
    const NodeId standIn = m_tree.addAnswer({});
    const NodeId object = m_tree.addAnswer(objectText);
    const NodeId question =
        lesson.objectIsYes ? m_tree.addQuestion(text, object, standIn) : m_tree.addQuestion(text, standIn, object);
    pushExchanges(stepName, {{id, question}, {id, standIn}}, id, object);
}

} // namespace parlor
