#pragma once

#include "models/questions/GuessingRound.h"
#include "views/questions/play/presenters/RoundPresenter.h"

namespace parlor {

/// The scenes of a round in which the computer guesses, as far as they are alike for a tree and the World.
class GuessingPresenter : public RoundPresenter {
    Q_OBJECT

protected:
    using RoundPresenter::RoundPresenter;
    using Stage = GuessingRound::Stage;

    /// A question, or an answer's bare name, short enough for a sentence.
    virtual QString textOf(NodeId topic) const = 0;
    /// A question as it is, and an answer as a guess.
    virtual QString promptOf(NodeId topic) const = 0;
    /// What the computer has for the person's object where they disagreed; empty for a guess.
    virtual QString knownReplyTo(const RoundTurn& turn) const = 0;

    RoundScene sceneOf(const GuessingRound& round, const Hunch& hunch, bool isOver) const;

private:
    static QString captionOf(const GuessingRound& round);
    static QString replyHints(const GuessingRound& round);
    void tellStage(const GuessingRound& round, RoundScene& scene) const;
    QString sureness(const GuessingRound& round, const Hunch& hunch) const;
    QString disagreements(const GuessingRound& round) const;
};

} // namespace parlor
