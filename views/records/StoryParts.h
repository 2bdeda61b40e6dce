#pragma once

#include "models/records/GameStory.h"

#include <QCoreApplication>

namespace parlor {

/// What the stories of all games that are won or lost have in common.
class StoryParts {
    Q_DECLARE_TR_FUNCTIONS(StoryParts)

public:
    static StoryCard winsCard(Records& records, const PlayerName& player, RecordKind kind);
    static BestRule winsInARow(RecordKind kind, const std::function<QString(const QString& variant)>& title);
};

} // namespace parlor
