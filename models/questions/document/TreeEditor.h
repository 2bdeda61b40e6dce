#pragma once

#include "models/common/Result.h"
#include "models/questions/tree/QuestionTree.h"

#include <QUndoStack>

namespace parlor {

/// The open tree and every way to change it. Each change is one named step on the undo stack, and leaves a valid tree;
/// one that is not possible changes nothing.
class TreeEditor : public QObject {
    Q_OBJECT

public:
    explicit TreeEditor(QObject* parent = nullptr);

    const QuestionTree& tree() const { return m_tree; }
    QUndoStack& undoStack() { return m_undoStack; }
    const QUndoStack& undoStack() const { return m_undoStack; }
    /// Whether the root leads to the node, which an edit may have taken out.
    bool holds(NodeId id) const { return id != noNode && m_tree.contains(m_tree.root(), id); }

    /// Opens another tree, and forgets the steps.
    void reset(QuestionTree tree);
    /// Has the views hand in what is typed but not yet entered.
    void collectTypedText() { emit typedTextWanted(); }

    /// False for a blank text.
    bool setText(NodeId id, const QString& text);
    /// Puts a question in the node's place, with the node and a new answer below it.
    void insertQuestion(NodeId id, const Lesson& lesson);
    /// The same, as the lesson of a game.
    void learn(NodeId id, const Lesson& lesson);
    /// Takes out the node and its question; its sibling takes the question's place.
    void remove(NodeId id);
    void swapSides(NodeId question);
    void swapAllSides();
    bool canExchange(NodeId first, NodeId second) const;
    void exchange(NodeId first, NodeId second);
    bool canMove(NodeId id, NodeId place) const;
    /// Takes the node out as remove() does, and joins it to `place` under a new question, on its yes or no side.
    void move(NodeId id, NodeId place, const QString& question, bool isYes);
    /// Puts `other` in the place of the node and all below it. Refused if the tree would grow past its limit.
    Status replace(NodeId id, const QuestionTree& other, const QString& stepName);
    /// Takes over a copy of tree(), as it is now, that was changed elsewhere. Unlike replace() it copies nothing, and
    /// the nodes that stay keep their ids, so views keep their folds.
    void adopt(QuestionTree editedCopy, const QString& stepName, NodeId focusBefore = noNode,
               NodeId focusAfter = noNode);

signals:
    void aboutToReset();
    /// For item models alone, so that they are whole again before anyone who hears of the new tree asks them.
    void treeReplaced();
    void wasReset();
    void aboutToMove();
    /// Nodes have come, gone or changed places.
    void moved();
    void textChanged(parlor::NodeId id);
    /// Follows each step, done or undone, with the node that shows it best; noNode if no one node does.
    void edited(parlor::NodeId focus);
    void typedTextWanted();

private:
    class TextStep;
    class ShapeStep;
    using Exchanges = std::vector<std::pair<NodeId, NodeId>>;

    void pushExchanges(const QString& stepName, Exchanges exchanges, NodeId focusBefore, NodeId focusAfter);
    void addQuestion(NodeId id, const Lesson& lesson, const QString& stepName);

    QuestionTree m_tree;
    QUndoStack m_undoStack;
};

} // namespace parlor
