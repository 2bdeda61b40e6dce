#pragma once

#include "models/common/JobControl.h"
#include "models/common/Result.h"
#include "models/questions/GuessingRound.h"

namespace parlor {

/// A tree and one round of 20 Questions over it, for the window and the console alike.
class QuestionsGame : public GuessingRound {
public:
    explicit QuestionsGame(QuestionTree tree = QuestionTree()) : m_tree(std::move(tree)) {}

    /// Replaces the tree with that of a file's contents, and ends the round. A failure changes nothing.
    Status read(QByteArrayView bytes);
    /// The tree in the written form.
    QByteArray write() const;
    /// The tree, with all that it has learned.
    const QuestionTree& tree() const { return m_tree; }

    /// Begins a round. The game is of no further use if `control` asks to stop.
    void start(const RoundRules& rules = {}, const QList<RememberedReply>& remembered = {},
               const JobControl* control = nullptr);
    /// Tells a stumped computer what the object was.
    void name(const QString& object);
    /// Adds the named object beside rival(), with a question that tells the two apart.
    void learn(const QString& question, bool objectIsYes);

    /// What learn() has added.
    const Lesson& lesson() const { return m_lesson; }
    /// The node of the tree as it was at start() that the round is at, or ended at; noNode before it has begun.
    NodeId focus() const;

private:
    void conclude() override;
    void place() override;

    QuestionTree m_tree;
    Lesson m_lesson;
};

} // namespace parlor
