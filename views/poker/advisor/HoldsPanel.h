#pragma once

#include "views/common/controls/Panel.h"

class QLabel;
class QTableView;

namespace parlor {

class CardPainter;
class DrawAdvisor;

/// The reason for the best hold, over the table of all 32. Its selected row is the hold that is marked on the cards.
class HoldsPanel : public Panel {
    Q_OBJECT

public:
    HoldsPanel(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent = nullptr);

    QTableView* table() const { return m_table; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitTable();
    void followAdvisor();
    void revealCurrentRow();
    void placePinnedRow();

    DrawAdvisor& m_advisor;
    QTableView* m_table;
    QWidget* m_pinnedRow;
    QLabel* m_reason;
    QLabel* m_whyEmpty;
};

} // namespace parlor
