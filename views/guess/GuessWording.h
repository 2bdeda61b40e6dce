#pragma once

#include "models/guess/GuessGame.h"

namespace parlor {

/// What the page says about the round as it stands.
struct GuessWording {
    Q_DECLARE_TR_FUNCTIONS(GuessWording)

public:
    QString heading;
    QString hints;
    QString prompt;           ///< in large letters
    QString remark;           ///< below the prompt
    QString best;             ///< the best possible, beside the count
    bool isDirection = false; ///< the prompt is "Higher!" or "Lower!", and the remark says of what

    static GuessWording of(const GuessGame& game);
    static QString stars(int stars);

private:
    static GuessWording of(const PlayerRound& round);
    static GuessWording of(const ComputerRound& round);
    static GuessWording of(const LiarsRound& round, int allowedLies);
};

} // namespace parlor
