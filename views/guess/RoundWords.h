#pragma once

#include "models/guess/GuessGame.h"

namespace parlor {

/// What the page says about the round as it stands.
struct RoundWords {
    Q_DECLARE_TR_FUNCTIONS(RoundWords)

public:
    QString heading;
    QString hints;
    QString prompt; ///< in large letters
    QString remark; ///< below the prompt
    QString best;   ///< the best possible, beside the count

    static RoundWords of(const GuessGame& game);

private:
    static RoundWords of(const PlayerRound& round);
    static RoundWords of(const ComputerRound& round);
    static RoundWords of(const LiarsRound& round, int allowedLies);
};

} // namespace parlor
