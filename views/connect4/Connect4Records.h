#pragma once

#include "models/records/GameStory.h"
#include "views/records/RecordsPanel.h"

namespace parlor {

/// Connect Four's tab on the Records page: the standings, and the finished games to review.
class Connect4Records {
    Q_DECLARE_TR_FUNCTIONS(Connect4Records)

public:
    static GameStory story();
    static RecordsTab tab(Records& records, const std::function<void(const GameRecord&)>& review);
};

} // namespace parlor
