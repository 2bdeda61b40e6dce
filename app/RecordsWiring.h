#pragma once

#include "app/Wiring.h"
#include "models/records/GameRecord.h"

namespace parlor {

/// Joins the records to their page.
class RecordsWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    Page* createPage(const QString& key) override;

signals:
    void connect4GameChosen(const parlor::GameRecord& record);
};

} // namespace parlor
