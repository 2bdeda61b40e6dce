#pragma once

#include "models/questions/RoundReview.h"
#include "models/questions/guessers/Guesser.h"

#include <memory>

namespace parlor {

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

/// The course of a round in which the computer guesses, whatever it knows: a tree or the World. It is a plain value
/// that is cheap to copy. A step that does not fit the stage changes nothing.
class GuessingRound {
public:
    enum class Stage {
        Idle,     ///< no round has begun
        Asking,   ///< prompt() is a question
        Guessing, ///< prompt() is an answer
        Guessed,  ///< the guess was right; the round is over
        Stumped,  ///< out of turns or out of ideas; waits for the object's name, or goOn()
        Known,    ///< it knew the named object; the round is over, unless the person insists on a lesson
        Placing,  ///< prompt() is a further question about the named object
        Teaching, ///< waits for the person's own question
        Learned,  ///< the round is over
    };

    virtual ~GuessingRound() = default;

    /// Replies to prompt(). Only a forgiving round's questions take more than yes and no.
    void reply(Reply reply);
    /// Takes the last reply back.
    void back();
    /// Gives a stumped computer more turns.
    void goOn();

    /// What the round waits for.
    Stage stage() const { return m_stage; }
    /// As given at the start, with the turns that goOn() has added.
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
    /// Whether the object has been guessed, recognised or learned.
    bool hasEnded() const { return m_stage == Stage::Guessed || m_stage == Stage::Known || m_stage == Stage::Learned; }
    /// The person wins when the computer fails, or needs more than twenty turns in a forgiving round.
    bool personHasWon() const;
    /// How sure the computer is; in a classic round it knows only how many answers are left.
    Hunch hunch() const;
    /// The person's object, once it was guessed or named.
    const QString& object() const { return m_object; }
    /// The answer from which the named object is to be told apart.
    NodeId rival() const { return m_rival; }
    /// Filled when a forgiving round is over.
    const RoundReview& review() const { return m_review; }

protected:
    GuessingRound() = default;
    GuessingRound(const GuessingRound&) = default;
    GuessingRound(GuessingRound&&) = default;
    GuessingRound& operator=(const GuessingRound&) = default;
    GuessingRound& operator=(GuessingRound&&) = default;

    /// prompt() was guessed rightly: fills in the object and the review.
    virtual void conclude() = 0;
    /// The object has a name: chooses the rival, and the stage and prompt that come next.
    virtual void place() = 0;
    /// Chooses the next question or guess.
    void advance();

    RoundRules m_rules;
    std::shared_ptr<const Guesser> m_guesser;
    Stage m_stage = Stage::Idle;
    NodeId m_prompt = noNode;
    NodeId m_rival = noNode;
    std::vector<RoundTurn> m_turns;
    int m_turnsPlacing = 0;
    QString m_object;
    RoundReview m_review;
};

} // namespace parlor
