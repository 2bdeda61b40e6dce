#pragma once

#include "models/poker/table/HandRecord.h"

namespace parlor {

/// What five-card draw keeps from one start to the next.
struct SavedTable {
    HandRecord hand;
    /// The endless table, which waits while a tournament is played.
    std::optional<HandRecord> waiting;

    QVariantMap toMap() const;
    static Result<SavedTable> fromMap(const QVariantMap& map);
};

} // namespace parlor
