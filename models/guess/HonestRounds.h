#pragma once

#include "models/common/Random.h"
#include "models/common/Result.h"
#include "models/guess/NumberRound.h"

namespace parlor {

/// Draws the secret evenly from the range.
qint64 getSecret(NumberRange range, Random& random);
/// Says how a guess stands to the secret.
GuessVerdict processGuess(qint64 guess, qint64 secret);

/// A round in which every answer is taken to be true, so that one stretch of numbers is left.
class HonestRound : public NumberRound {
public:
    explicit HonestRound(NumberRange range) : NumberRound(range), m_left{range} {}

    QList<Stretch> stretches() const override;
    bool isOver() const override { return isFound() || m_exhausted; }
    bool isFound() const { return !turns().isEmpty() && turns().last().verdict == GuessVerdict::Correct; }
    NumberRange numbersLeft() const { return m_left.last(); }
    NumberRange leftAfter(int turns) const { return m_left[turns]; }

protected:
    void take(GuessTurn turn);

private:
    QList<NumberRange> m_left; ///< at the start, and after each turn
    bool m_exhausted = false;
};

/// The person guesses the computer's secret.
class PlayerRound : public HonestRound {
public:
    PlayerRound(NumberRange range, qint64 secret) : HonestRound(range), m_secret(secret) {}

    /// Plays one guess, as typed. One that getGuess() refuses is not counted.
    Result<GuessVerdict> play(const QString& typed);
    qint64 secret() const { return m_secret; }

private:
    qint64 m_secret;
};

/// The computer guesses the person's secret by halving.
class ComputerRound : public HonestRound {
public:
    using HonestRound::HonestRound;

    qint64 guess() const { return numbersLeft().midpoint(); }
    /// Plays the person's answer to guess().
    void play(GuessVerdict verdict) { take({guess(), verdict}); }

    /// The two answers that leave no number between them, or the one that points past an end of the range.
    QList<int> faultyTurns() const override;
    /// Says in a sentence which answers conflict; empty if none do.
    QString conflict() const;
};

} // namespace parlor
