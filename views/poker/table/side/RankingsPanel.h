#pragma once

#include "models/poker/table/TableState.h"
#include "views/common/controls/Panel.h"

class QAction;
class QListWidget;

namespace parlor {

class CardPainter;

/// The kinds of hand from the best down, each with an example. The person's own cards stand in their kind's row.
class RankingsPanel : public Panel {
    Q_OBJECT

public:
    /// Its button triggers `toggle`.
    RankingsPanel(const CardPainter& cards, QAction* toggle);

    void showHand(const FiveCards& cards);

private:
    QListWidget* m_list;
};

} // namespace parlor
