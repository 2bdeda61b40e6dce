#pragma once

#include "models/questions/world/WorldMemory.h"
#include "views/records/RecordsPanel.h"

namespace parlor {

/// The tab of 20 Questions on the Records page: the score, and what the computer has learned.
class QuestionsRecords {
    Q_DECLARE_TR_FUNCTIONS(QuestionsRecords)

public:
    static RecordsTab tab(Records& records, WorldMemory& memory);

private:
    static RecordsPanel* scorePanel(Records& records);
    static RecordsPanel* lessonsPanel(Records& records, WorldMemory& memory);
    static RecordsPanel* repliesPanel(Records& records, WorldMemory& memory);
};

} // namespace parlor
