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

/// Every change of shape is a row of exchanges, some of them with detached nodes; the same row backwards undoes it.
class TreeEditor::MoveStep : public QUndoCommand {
public:
    using Exchanges = std::vector<std::pair<NodeId, NodeId>>;

    MoveStep(TreeEditor& editor, const QString& name, Exchanges exchanges, NodeId focusBefore, NodeId focusAfter)
        : QUndoCommand(name),
          m_editor(editor),
          m_exchanges(std::move(exchanges)),
          m_focus(focusBefore),
          m_nextFocus(focusAfter) {}

    void redo() override {
        emit m_editor.aboutToMove();
        for (const auto& [first, second] : m_exchanges)
            m_editor.m_tree.exchange(first, second);
        std::ranges::reverse(m_exchanges);
        std::swap(m_focus, m_nextFocus);
        emit m_editor.moved();
        emit m_editor.edited(m_focus);
    }
    void undo() override { redo(); }

private:
    TreeEditor& m_editor;
    Exchanges m_exchanges;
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
    m_undoStack.push(new MoveStep(*this, tr("Delete “%1”").arg(stepLabel(m_tree[id].text)),
                                  {{sibling, standIn}, {m_tree[id].parent, sibling}}, id, sibling));
}

void TreeEditor::swapSides(NodeId question) {
    if (!holds(question) || !m_tree[question].isQuestion())
        return;
    const QuestionNode& node = m_tree[question];
    m_undoStack.push(new MoveStep(*this, tr("Swap yes and no of “%1”").arg(stepLabel(node.text)), {{node.yes, node.no}},
                                  question, question));
}

bool TreeEditor::canExchange(NodeId first, NodeId second) const {
    return holds(first) && holds(second) && !m_tree.contains(first, second) && !m_tree.contains(second, first);
}

void TreeEditor::exchange(NodeId first, NodeId second) {
    if (!canExchange(first, second))
        return;
    const QString name =
        tr("Exchange “%1” and “%2”").arg(stepLabel(m_tree[first].text), stepLabel(m_tree[second].text));
    m_undoStack.push(new MoveStep(*this, name, {{first, second}}, first, first));
}

Status TreeEditor::replace(NodeId id, const QuestionTree& other, const QString& stepName) {
    if (!holds(id))
        return Failure{tr("The node is no longer in the tree.")};
    if (m_tree.nodeCount() + 2 * (other.answerCount() - m_tree[id].answers) > QuestionTree::maxNodes)
        return Failure{tr("The tree would have more than 5 million nodes.")};
    const NodeId top = m_tree.addCopyOf(other);
    m_undoStack.push(new MoveStep(*this, stepLabel(stepName), {{id, top}}, id, top));
    return Success{};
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
    m_undoStack.push(new MoveStep(*this, stepName, {{id, question}, {id, standIn}}, id, object));
}

} // namespace parlor
