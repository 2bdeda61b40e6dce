#pragma once

#include "models/records/Records.h"

#include <QCoreApplication>

namespace parlor {

class RecordsPanel;

/// The tournaments of whoever is playing now, for the Records page.
class PastTournaments {
    Q_DECLARE_TR_FUNCTIONS(PastTournaments)

public:
    static RecordsPanel* panel(Records& records, const std::function<PlayerName()>& person);
};

} // namespace parlor
