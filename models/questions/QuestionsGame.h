#pragma once

#include "models/common/JobControl.h"
#include "models/common/Result.h"
#include "models/questions/RoundReview.h"

#include <memory>

namespace parlor {

class ForgivingGuesser;

struct RoundRules {
    static constexpr int fairTurns = 20;
    static constexpr int maxTurns = 500;

    bool isForgiving = false;
    int turnLimit = 2 * fairTurns; ///< questions and guesses; a classic round has no limit
    NodeId top = noNode;           ///< where the round starts, if not at the root
    /// A forgiving round skips questions. Up to this many are made up for before a lesson, so that it lands in the
    /// right place.
    int placingTurns = 0;
};

/// A tree and one round of 20 Questions over it, for the window and the console alike. It is a plain value that is
/// cheap to copy. A step that does not fit the stage changes nothing.
class QuestionsGame {
public:
    enum class Stage {
        Idle,     ///< no round has begun
        Asking,   ///< prompt() is a question
        Guessing, ///< prompt() is an answer
        Guessed,  ///< the guess was right; the round is over
        Stumped,  ///< out of turns or out of ideas; waits for name() or goOn()
        Known,    ///< it knew the named object; the round is over, unless the person insists on learn()
        Placing,  ///< prompt() is a skipped question about the named object
        Teaching, ///< waits for learn()
        Learned,  ///< the round is over
    };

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
    /// Replies to prompt(). Only a forgiving round's questions take more than yes and no.
    void reply(Reply reply);
    /// Takes the last reply back.
    void back();
    /// Gives a stumped computer more turns.
    void goOn();
    /// Tells a stumped computer what the object was.
    void name(const QString& object);
    /// Adds the named object beside rival(), with a question that tells the two apart.
    void learn(const QString& question, bool objectIsYes);

    /// What the round waits for.
    Stage stage() const { return m_stage; }
    /// As given to start(), with the turns that goOn() has added.
    const RoundRules& rules() const { return m_rules; }
    /// The question or guess that waits for a reply.
    NodeId prompt() const { return m_prompt; }
    /// The questions and guesses that have had a reply.
    const std::vector<RoundTurn>& turns() const { return m_turns; }
    /// How many of turns() came before the object was named.
    int turnsPlayed() const { return static_cast<int>(m_turns.size()) - m_turnsPlacing; }
    /// Whether reply() would take this one.
    bool accepts(Reply reply) const;
    /// Whether back() would do something.
    bool canGoBack() const;
    /// Whether goOn() would do something.
    bool canGoOn() const;
    /// The person wins when the computer fails, or needs more than twenty turns in a forgiving round.
    bool personHasWon() const;
    /// How sure the computer is; in a classic round it knows only how many answers are left.
    Hunch hunch() const;
    /// The person's object, once it was guessed or named.
    const QString& object() const { return m_lesson.object; }
    /// The answer from which the named object is to be told apart.
    NodeId rival() const { return m_rival; }
    /// What learn() has added.
    const Lesson& lesson() const { return m_lesson; }
    /// The node of the tree as it was at start() that the round is at, or ended at; noNode before it has begun.
    NodeId focus() const;
    /// Filled when a forgiving round is over.
    const RoundReview& review() const { return m_review; }

private:
    void advance();
    void place();
    NodeId nextClassicPrompt() const;

    QuestionTree m_tree;
    RoundRules m_rules;
    std::shared_ptr<const ForgivingGuesser> m_guesser;
    Stage m_stage = Stage::Idle;
    NodeId m_prompt = noNode;
    NodeId m_rival = noNode;
    std::vector<RoundTurn> m_turns;
    int m_turnsPlacing = 0;
    Lesson m_lesson;
    RoundReview m_review;
};

} // namespace parlor
