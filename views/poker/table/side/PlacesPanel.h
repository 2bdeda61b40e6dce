#pragma once

#include "models/common/Badge.h"
#include "models/poker/table/Tournament.h"
#include "views/common/controls/Panel.h"

class QLabel;

namespace parlor {

class BadgeLabel;

/// Who finished where in a tournament.
class PlacesPanel : public Panel {
    Q_OBJECT

public:
    PlacesPanel();

    void setPersonBadge(Badge badge) { m_personBadge = badge; }
    void showResult(const TournamentResult& result);

private:
    struct Row {
        BadgeLabel* badge = nullptr;
        QLabel* name = nullptr;
    };

    std::array<Row, TableState::maxSeats> m_rows;
    Badge m_personBadge;
};

} // namespace parlor
