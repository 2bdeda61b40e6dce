#pragma once

#include "models/guess/NumberRange.h"

#include <QList>

namespace parlor {

/// How a guess stands to the secret. In the liar's game, "greater" is TooLow and "not greater" is TooHigh. The values
/// are stored with an unfinished round.
enum class GuessVerdict { Correct = 0, TooHigh = 1, TooLow = 2 };

struct GuessTurn {
    qint64 number = 0;
    GuessVerdict verdict = GuessVerdict::Correct;
};

/// Numbers that may still be the secret, if this many answers were lies.
struct Stretch {
    NumberRange numbers;
    int lies = 0;

    bool operator==(const Stretch&) const = default;
};

/// What every kind of round has: a range, the turns so far, and the numbers that they leave.
class NumberRound {
public:
    explicit NumberRound(NumberRange range) : m_range(range) {}
    virtual ~NumberRound() = default;

    NumberRange range() const { return m_range; }
    const QList<GuessTurn>& turns() const { return m_turns; }
    int turnCount() const { return static_cast<int>(m_turns.size()); }

    /// From low to high; empty when the answers contradict each other.
    virtual QList<Stretch> stretches() const = 0;
    virtual bool isOver() const = 0;
    /// The places in turns() of the answers that proved to be lies, or that conflict.
    virtual QList<int> faultyTurns() const { return {}; }

protected:
    void addTurn(GuessTurn turn) { m_turns.append(turn); }

private:
    NumberRange m_range;
    QList<GuessTurn> m_turns;
};

} // namespace parlor
