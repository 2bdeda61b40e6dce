#pragma once

#include "app/games/Wiring.h"
#include "models/poker/equity/study/EquityStudy.h"
#include "models/records/StoredState.h"

namespace parlor {

/// Joins the study of Hold'em equities to its page and its stored entries.
class EquityWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;
    ~EquityWiring() override;

    QList<PageEntry> pages() override;

private:
    void createStudy();

    StoredState<EquityEntries> m_stored{records(), "equity"};
    std::optional<EquityStudy> m_study;
    QTimer m_saveSoon; ///< a drag on the grid or the slider makes dozens of edits a second
};

} // namespace parlor
