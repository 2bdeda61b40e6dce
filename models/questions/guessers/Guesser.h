#pragma once

#include "models/questions/RoundTurn.h"

#include <span>

namespace parlor {

/// Chooses a round's questions and guesses. It keeps nothing of a round, so taking a reply back costs nothing.
class Guesser {
public:
    using Turns = std::span<const RoundTurn>;

    Guesser() = default;
    virtual ~Guesser() = default;
    Q_DISABLE_COPY_MOVE(Guesser)

    virtual bool isQuestion(NodeId topic) const = 0;
    /// The next question or guess, never one of `turns` again; noNode once there is nothing left to guess.
    virtual NodeId choose(Turns turns, int turnsLeft) const = 0;
    virtual Hunch hunch(Turns turns) const = 0;
    /// The answer that fits the replies to the questions best, even if it was guessed in vain.
    virtual NodeId bestFit(Turns turns) const = 0;
};

} // namespace parlor
