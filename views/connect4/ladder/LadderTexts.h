#pragma once

#include "models/connect4/ladder/LadderWin.h"

namespace parlor {

/// What the window says about the ladder.
class LadderTexts {
    Q_DECLARE_TR_FUNCTIONS(LadderTexts)

public:
    /// The name of the rung's opponent.
    static QString animal(int rung);
    static QString habits(int rung);
    /// Where a win has taken the person.
    static QString news(const LadderWin& win);
    /// In Markdown.
    static QString help();
};

} // namespace parlor
