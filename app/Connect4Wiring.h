#pragma once

#include "app/Wiring.h"
#include "models/records/GameRecord.h"

namespace parlor {

/// Joins Connect Four to its page, the settings and the records.
class Connect4Wiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    Page* createPage(const QString& key) override;
    /// Opens a stored game for review.
    void review(const GameRecord& record);
};

} // namespace parlor
