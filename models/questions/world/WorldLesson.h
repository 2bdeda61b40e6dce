#pragma once

#include "models/questions/world/World.h"
#include "models/records/GameRecord.h"

#include <QMap>

namespace parlor {

/// A thing that a person has taught. It names questions and things by their keys, so it outlasts an edition of the
/// World.
struct WorldLesson {
    QString name; ///< as it was typed
    WorldLanguage language = WorldLanguage::English;
    QString neighbour;
    QMap<QString, Reply> replies;
    QDateTime learned = QDateTime::currentDateTimeUtc();

    /// Its Thing::key, which no shipped thing has.
    QString key() const;
};

/// `shipped`, with the taught things after its own, and with what people have replied blended into the table.
World withLessons(const World& shipped, const QList<WorldLesson>& lessons, const QList<RememberedReply>& replies);

} // namespace parlor
