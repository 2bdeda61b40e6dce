#pragma once

#include "models/records/GameStory.h"
#include "views/records/RecordsPanel.h"

namespace parlor {

/// The tab of draw practice on the Records page: what each player's mistakes have cost.
class PracticeRecords {
    Q_DECLARE_TR_FUNCTIONS(PracticeRecords)

public:
    static GameStory story();
    static RecordsTab tab(Records& records);
};

} // namespace parlor
