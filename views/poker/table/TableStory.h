#pragma once

#include "models/records/GameStory.h"

#include <QCoreApplication>

namespace parlor {

/// Five-card draw's card and personal bests on the Records page.
class TableStory {
    Q_DECLARE_TR_FUNCTIONS(TableStory)

public:
    static GameStory story();

private:
    static StoryCard card(Records& records, const PlayerName& player);
    static QString titleOf(const QString& variant);
};

} // namespace parlor
