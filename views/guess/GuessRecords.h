#pragma once

#include "models/records/GameStory.h"
#include "views/records/RecordsPanel.h"

namespace parlor {

/// The tab of Guess the number on the Records page: the guesses taken, beside best play's.
class GuessRecords {
    Q_DECLARE_TR_FUNCTIONS(GuessRecords)

public:
    static GameStory story();
    static RecordsTab tab(Records& records);
};

} // namespace parlor
