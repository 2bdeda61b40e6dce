#pragma once

#include "models/questions/world/WorldMemory.h"
#include "models/records/GameStory.h"
#include "views/records/RecordsPanel.h"

namespace parlor {

/// The tab of 20 Questions on the Records page: the score, and what the computer has learned.
class QuestionsRecords {
    Q_DECLARE_TR_FUNCTIONS(QuestionsRecords)

public:
    static GameStory story();
    static RecordsTab tab(Records& records, WorldMemory& memory);

private:
    static QString nameOfMode(const QString& variant);
    static RecordsPanel* scorePanel(Records& records);
    static RecordsPanel* lessonsPanel(Records& records, WorldMemory& memory);
    static RecordsPanel* repliesPanel(Records& records, WorldMemory& memory);
};

} // namespace parlor
