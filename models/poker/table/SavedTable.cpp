#include "models/poker/table/SavedTable.h"

namespace parlor {

QVariantMap SavedTable::toMap() const {
    QVariantMap map = hand.toMap();
    if (waiting)
        map["waiting"] = waiting->toMap();
    return map;
}

Result<SavedTable> SavedTable::fromMap(const QVariantMap& map) {
    const Result<HandRecord> inPlay = HandRecord::fromMap(map);
    if (!inPlay)
        return inPlay.failure();
    if (!map.contains("waiting"))
        return SavedTable{*inPlay, {}};
    const Result<HandRecord> endless = HandRecord::fromMap(map["waiting"].toMap());
    if (!endless)
        return endless.failure();
    return SavedTable{*inPlay, *endless};
}

} // namespace parlor
